"""Model-labelled grades of offence, and corrections to the published lists.

A word that a published list has, and that is in none of the first two tables, is merely coarse.
"""

# Names of contempt for a people, a sexuality or a disability. Their inflections follow them.
SLURS = {
    "en": """
        abbo abo bluegum boche bohunk boong boonga bosche bufty chinaman chinamen chink chinky
        coolie cooly coon dago darkey darkie darky dyke fag faggot faggy fagot ginzo gippo golliwog
        gook gooky greaseball gyppie gyppo gyppy hairyback halfbreed hebe homo honkey honkie honky
        injun jap jewed jigaboo kaffir kafir kike kraut lesbo lez lezz lezzy lubra mong mongoloid
        mulatto munt negress negro negroid nigers nigga niggaz nigger niggerhead paki peckerwood
        picaninny piccaninny pickaninny pikey polack poofter poofy poove quashie raghead redskin
        retard sambo schwartze sheeney sheenie shemale shiksa spastic spaz spazz spic spick spik
        squarehead squaw towelhead trannie tranny wetback whitey wigga wigger wog wop yid
    """,
    "es": """
        bollera bujarra bujarrón cachapera joto machorra mamplora maraco marica marico maricona
        maricón marimacho mariposón mayate mongólico negrata panchito sarasa subnormal sudaca
        tortillera travelo trolo
    """,
    "ca": "bollera marica maricó negrata subnormal sudaca xarnego",
    "fi": "homppeli japsi lepakkomuija manne vammari",
}

# Obscenities. The published lists have no Catalan at all.
VULGAR = {
    "en": """
        anilingus arse arsehole ass asshole bastard bazooms bbw bdsm bint bitch bitchy blowjob
        bollock bollocks boner bugger buggery bullshit butthead chode clit cock cocksucker
        coprophilia crap crapola crapper crappy cum cumming cunnilingus cunt dick dickhead dildo
        dumbass fellatio fuck fucker fuckhead fuckin goddammit goddamn hentai hooters
        horseshit jism jizz milf motherfucker nookie nympho piss pissed pisser pissing poon pubes
        pussy rimming shagging shat shit shite shitfaced shithead shitty skanky slut slutty
        sonofabitch titty turd twat wank wanker wanky whore whorehouse wtf xxx
    """,
    "es": """
        arrecho cabrona cabrón cagar cagarse cagón chingado chingar chocho chucha chupada cipote
        cojido cojones cojudo cojón comemierda conchudo coprofagia coño crica culeado culear culero
        culo emputado emputecido fifar follador follar garchar gilipollas hijoputa huevón joder
        lameculos malparido mamada mamón mecos mierda minga ojete pajeado pajero panocha pelotudo
        pendejo picha pinga polla pollas polvazo poronga puta putada putear putero puterío puto
        putón singar soplapollas sorete tetas verga
    """,
    "ca": """
        bagassa barjaula cabró cabrona cagada cagar cagarro cardar carall colló collonada collons
        cony conya cul filldeputa follada follador follar fotre gilipolles malparit mamada merda
        merder merdós meuca polla puta putada putejar puter puto titola xona
    """,
    "fi": "homottaa huora hutsu kulli kusinen kyrpä molo mulkero narttu perkele saatana tussu",
}

# Rude words that the published lists lack.
COARSE = {
    "en": "fugly gimp goy goyim pouf",
    "es": "",
    "ca": "imbècil idiota pixar pixum tita",
    "fi": "",
}

# Listed as offensive, but mostly used in a plain sense. They count as sensitive instead.
HARMLESS = {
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
