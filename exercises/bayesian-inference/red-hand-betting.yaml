title: Paying for a peek
source: Lecture 1, section 5.3.2
given: {fee: 100, multiple: 2, payout: 0.8}
prompt: |
  {{ red_deal }} For a fee of
  {{ fee }} dollars, which you never get back, you see one of them, picked at random. You may then bet that
  most of the hand has that card's colour. Your stake may be anything from 0 to $q$ times the fee, where
  $q = {{ multiple }}$. If you win, you keep the stake and gain {{ payout | percent }} of it. If not, you lose it.
questions:
  win_odds:
    prompt: What are the odds that the bet wins? Give one number, $P(\text{win}) / P(\text{lose})$.
    kind: number
    reference: red_hand.win_odds
    mistakes:
      - reference: red_hand.odds_with_even_counts
        hint: &even That takes all numbers of red cards as equally likely. A real deck deals mixed hands far more often.
      - reference: red_hand.p_exact
        hint: That is the probability of winning. Divide it by the probability of losing.
  edge_per_dollar:
    prompt: Leaving the fee aside, what is the expected gain per dollar staked?
    kind: number
    reference: red_hand.edge_per_dollar
  best_bet:
    prompt: You have paid the fee. Which stake, in dollars, gives the highest expected gain?
    kind: number
    reference: red_hand.best_bet
  expected_net:
    prompt: With that stake, what is the expected gain of the whole game in dollars, fee included? A loss is negative.
    kind: number
    reference: red_hand.expected_net
    mistakes:
      - reference: red_hand.gain_before_fee
        hint: That is what the bet gains. You also paid to see the card.
      - {reference: red_hand.net_with_even_counts, hint: *even}
  break_even_q:
    prompt: For which $q$ would the whole game break even?
    kind: number
    reference: red_hand.break_even_q
  worth_playing:
    prompt: With $q = {{ multiple }}$, and judging by expected gain, is the game worth playing?
    kind: choice
    reference: red_hand.worth_playing
working: {p_win: red_hand.p_exact}
solution: |
  You win if at least {{ hand // 2 }} of the {{ hand - 1 }} hidden cards match the one that you saw. They come from
  25 cards of its colour and 26 of the other, which gives $p = {{ p_win | sig }}$, or odds
  of {{ win_odds | sig }}. Each dollar staked gains ${{ payout }}p - (1 - p) = {{ edge_per_dollar | sig }}$ on average.
  That is positive, so once you have paid, stake all {{ best_bet }} dollars.

  The bet then gains {{ (edge_per_dollar * best_bet) | sig }} dollars, which after the fee leaves
  {{ expected_net | sig }}. It covers the fee only from $q = 1 / {{ edge_per_dollar | sig }} = {{ break_even_q | sig }}$.
  The card is worth something, but less than it costs.
