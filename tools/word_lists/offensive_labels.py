"""Model-labelled corrections to the published lists of offensive words."""

# Slurs and obscenities that the lists lack or rate too mildly. They have no Catalan at all.
OFFENSIVE = {
    "en": """
        abbo abo bint bollock darky dyke fag faggy gimp goy goyim kraut lezzy mulatto negress
        nigger piccaninny poofter poofy poove pouf redskin spaz spazz squaw twat wank wanky wog
    """,
    "es": """
        bujarra bujarrón cabrona cojón cojudo culo joto maricona negrata polvazo putada putear
        puterío putero putón subnormal sudaca tortillera
    """,
    "ca": """
        bagassa barjaula bollera cabró cabrona cagada cagar cagarro cardar carall colló
        collonada collons cony conya cul filldeputa follada follador follar fotre gilipolles
        imbècil idiota malparit mamada marica maricó merda merder merdós meuca negrata
        pixar pixum polla puta putada putejar puter puto subnormal sudaca tita titola xarnego
        xona
    """,
    "fi": """
        hintti hinttari homottaa homppeli huora hutsu japsi kusinen lepakkomuija manne mustalainen
        perkele ryssä saatana vajakki vammari vinosilmä ählämi
    """,
}

# Listed as offensive, but mostly used in a plain sense. They count as sensitive instead.
EVERYDAY = {
    "en": """
        barf bong booty bung chug chunky cocky dope dumb escort flange gables geezer jig jigger
        loser muff niggle nip pansy puke rigger skeet slave snatch sooty spit spunky stupid suck
        sucks sucker tang tinker vomit whiz yank yanks
        cocked domination geez hardcore hobo hoes jeez looser pollock sexes sexual sexuality
        sexually stringer welfare whop
    """,
    "es": """
        acabada asesinato asno besugo bolas bollo bombín brizna brocha coger cogote cola colón
        concha coso drogas forrar heroína hueco infierno leche leches maciza mamey martillo mico
        nabo orto paja palo pargo pepa pico pinche pisar pito playo polvo popa raja reata retazo
        seno senos tordo traga trío vete yegua andá
        caché calamidad caliente chaqueta colgados cuchara fariseos fleto gustarle lumbreras
        mamar manchas pelotas pistola puchero
    """,
    "ca": "",
    "fi": """
        haahka hatullinen jätkä muna munaton mutiainen naida paljaalla palli pallit panna pano
        pantava pehko pipari piru pistää reikä ripsi tavara toosa viiksi
    """,
}

# Fair guesses, but unwelcome as the hidden word of a family game.
SENSITIVE = {
    "en": """
        abortion bigot bosom coitus fetus genocide harem homosexual jew lesbian massacre moron naked
        rapist sexism sexist slavery suicide terrorist torture urine wench
    """,
    "es": """
        aborto ano burdel coito condón erótico esclavo genocidio gitano homosexual incesto judío
        lesbiana moro nalga negro orgasmo orgía pene porno pubis sexual suicidio teta testículo
        tortura vagina violación violador
    """,
    "ca": """
        anus avortament bordell caca cigala coit condó eròtic esclau esperma figa genocidi gitano
        homosexual incest jueu lesbiana moro mugró nazi orgasme orgia orina penis pet porno
        prostituta pubis semen sexe sexual suïcidi testicle tortura vagina verga violació
        violador violar vulva
    """,
    "fi": """
        abortti anus homo idiootti insesti itsemurha kakka kives kondomi lesbo natsi nänni orgasmi
        orja penis peppu pieru pissa porno pylly raiskata raiskaus seksi sperma tissi vagina virtsa
    """,
}
