"""What is said of a game in Play."""

from wordelper_gui.wording.sentence import Sentence

FIND_THE_WORD = Sentence(
    "Find the hidden word. {count} try left.", "Find the hidden word. {count} tries left."
)
FIND_THE_WORDS = Sentence(
    "Find all the hidden words. {count} try left.", "Find all the hidden words. {count} tries left."
)
CORNER_IT = Sentence("Corner it in as few guesses as you can.")
WON = Sentence("You won in {count} guess!", "You won in {count} guesses!")
OUT_OF_TRIES = Sentence("Out of tries.")
REVEAL = Sentence("The word was {words}.", "The words were {words}.")
STILL_LOADING = Sentence("The words are still loading. Try again in a moment.")
NOT_LISTED = Sentence("{word} is not in the word list.")
NO_TRY_LOST = Sentence("That cost no try.")
NOTHING_HIDDEN = Sentence("There is no word to hide")
REPLAY = Sentence("A replay.")
RESTARTED = Sentence("Restarted.")
HINTED = Sentence("Played with hints.")
SHARED = Sentence("Wordelper")
SHARED_BY_RULES = Sentence("Wordelper ({game} rules)")
SHARED_WITH_HINTS = Sentence("{heading}, with hints")
SHARED_REPLAY = Sentence("{heading}, a replay")
SHARED_RESTARTED = Sentence("{heading}, restarted")
ADD_WORD = Sentence("Add {word} to my words")
RANDOM_WORD = Sentence("Random word")
RANDOM_WORD_TIP = Sentence("A new game")
DAILY = Sentence("Word of the day")
DAILY_TIP = Sentence("The same for everyone today")
AGAIN = Sentence("Same word again")
AGAIN_TIP = Sentence("Start this game again")

STATISTICS = Sentence("From your journal")
PLAYED = Sentence("Played")
GAMES_WON = Sentence("Won")
LONGEST = Sentence("Longest")
LONGEST_SUMMARY = Sentence("Played {played:,}, longest {longest:,}.")
STREAK = Sentence("Streak")
BEST_STREAK = Sentence("Best streak")
SUMMARY = Sentence("Played {played:,}, won {won:,}, streak {streak:,}, best streak {best:,}.")
SOME_HINTED = Sentence(
    "{count} game was played with advice.", "{count:,} games were played with advice."
)
SOME_REPLAYS = Sentence("{count} replay is not counted.", "{count:,} replays are not counted.")
SOME_RESTARTED = Sentence("{count} game was restarted.", "{count:,} games were restarted.")
BAR_TIP = Sentence("Won in {guesses}: {games:,}, of which {hinted:,} with advice (the paler part).")
