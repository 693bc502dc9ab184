from wordelper_gui.__main__ import tune_process

tune_process()  # as the command does, and before numpy loads
