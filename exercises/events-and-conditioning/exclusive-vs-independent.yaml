title: Exclusive or independent
source: Lecture 2, slide 20
prompt: |
  Two events both have a probability above 0. They are *exclusive* if they cannot both happen.
questions:
  exclusive_can_be_independent:
    prompt: If they are exclusive, can they also be independent?
    kind: choice
    answer: no
    mistakes:
      - answer: yes
        hint: Suppose that one has happened. What does that tell you about the other?
  independent_can_be_exclusive:
    prompt: If they are independent, can they also be exclusive?
    kind: choice
    answer: no
    mistakes:
      - answer: yes
        hint: Work out $P(A \text{ and } B)$ from independence. Can it be 0?
solution: |
  Exclusive means $P(A \text{ and } B) = 0$, and independent means $P(A \text{ and } B) = P(A)\,P(B)$,
  which is above 0 here. They cannot both hold. It matters that both probabilities are above
  zero: an event of probability 0 is independent of every event, even one that it excludes.
