title: A noisy line
source: Lecture 1, section 5.3.1
given: {p_send_1: 0.4, flip_0: 0.1, flip_1: 0.05}
prompt: |
  A transmitter sends one bit, which is a 1 with probability {{ p_send_1 }} and otherwise a 0. Noise turns a
  sent 0 into a 1 with probability {{ flip_0 }}, and a sent 1 into a 0 with probability {{ flip_1 }}.
questions:
  p_receive_1:
    prompt: What is the probability that a 1 arrives?
    kind: probability
    reference: channel.p_receive_1
    mistakes:
      - given: {flip_0: 0}
        tag: one-route
        hint: A 1 can also arrive when a 0 was sent.
  p_sent_1_given_1:
    prompt: A 1 arrives. What is the probability that a 1 was sent?
    kind: probability
    reference: channel.p_sent_1_given_1
    mistakes:
      - reference: events.complement
        uses: {p: flip_1}
        tag: reversed
        hint: That is $P(\text{1 arrives} \mid \text{1 sent})$. The question asks for the reverse.
  p_sent_0_given_0:
    prompt: Suppose instead that a 0 arrives. What is the probability that a 0 was sent?
    kind: probability
    reference: channel.p_sent_0_given_0
    mistakes:
      - reference: events.complement
        uses: {p: flip_0}
        tag: reversed
        hint: That is $P(\text{0 arrives} \mid \text{0 sent})$. The question asks for the reverse.
  p_error:
    prompt: Before anything is sent, what is the probability that the bit will arrive changed?
    kind: probability
    variable: p_channel_error
    reference: channel.p_error
    mistakes:
      - reference: events.added
        uses: {p_a: flip_0, p_b: flip_1}
        hint: Each kind of flip can happen only to its own bit. Weight it by how often that bit is sent.
solution: |
  Multiply each bit's prior by the chance of what happens to it:

  {{ [[(1 - p_send_1) * (1 - flip_0), (1 - p_send_1) * flip_0], [p_send_1 * flip_1, p_send_1 * (1 - flip_1)]] | table(["0 sent", "1 sent"], ["0 arrives", "1 arrives"]) }}

  The last column adds up to {{ p_receive_1 }}. Within that column, a sent 1 has the share
  {{ p_sent_1_given_1 | sig }}. Within the other, a sent 0 has the share {{ p_sent_0_given_0 | sig }}. The two
  cells in which the bit changed add up to {{ p_error }}.
