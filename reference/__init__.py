"""Reference solutions. Parameters are filled by name from an exercise's givens and answers.

Below a module's right answers stand the wrong ones that the exercises recognise as mistakes.
"""
