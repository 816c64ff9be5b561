title: The commonest car
source: Lecture 3, section the mode
given: {modal_share: 0.03}
prompt: |
  You watch cars pass on a road. No model is seen more often than the Meridian, which accounts for
  {{ modal_share | percent }} of them. That makes it the *mode* of the distribution of models.
questions:
  p_not_mode:
    prompt: What is the probability that the next car is not a Meridian?
    kind: probability
    reference: events.complement
    uses: {p: modal_share}
  mode_is_probable:
    prompt: Does the mode of a distribution always have a probability above one half?
    kind: choice
    answer: no
    mistakes:
      - answer: yes
        hint: The mode beats each of the other values. Must it beat all of them put together?
solution: |
  The next car is some other model with probability $1 - {{ modal_share }} = {{ p_not_mode }}$. The mode
  only has to beat each rival singly. Where there are many rivals, it can be the best single guess
  and still be wrong nearly every time.
