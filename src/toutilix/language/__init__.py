"""Words and sentences: lexicon, word finder, sentence referee and composer."""
