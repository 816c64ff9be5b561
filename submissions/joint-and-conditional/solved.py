# %% [markdown]
# # Joint and conditional distributions
#
# An invented student's solution.

# %% [markdown]
# ## Birds on an island

# %%
import numpy as np
import pandas as pd
from scipy.integrate import dblquad, trapezoid

species = pd.Series({"pigeon": 0.4, "gull": 0.6})
white = pd.Series({"pigeon": 0.5, "gull": 1.0})
birds_joint = pd.DataFrame({"white": species * white, "tan": species * (1 - white)})

# %% [markdown]
# ## Colour alone, species alone

# %%
colour_marginal = birds_joint.sum(axis="index")
species_marginal = birds_joint.sum(axis="columns")

# %% [markdown]
# ## A marginal density


# %%
def total_volume(density, low, high):
    return dblquad(lambda x2, x1: density(x1, x2), low, high, low, high)[0]


def marginal_density(density, low, high, x1):
    x2 = np.linspace(low, high, 100)
    return trapezoid(density(x1, x2), x2)


# %% [markdown]
# ## Colour, given the species

# %%
colour_given_species = birds_joint.div(species_marginal, axis="index")

# %% [markdown]
# ## Species, given the colour

# %%
species_given_colour = birds_joint / colour_marginal

# %% [markdown]
# ## Deadly, yet rarely the cause

# %%
p_die_of_it_given_have = 90 / 100
p_cause_given_death = 1.4 / 100
interchangeable = False

# %% [markdown]
# ## Back to the joint table


# %%
def joint_via_colour(conditional, marginal):
    return np.array(conditional) * marginal


def joint_via_species(conditional, marginal):
    return [[p * share for p in row] for row, share in zip(conditional, marginal, strict=True)]


# %% [markdown]
# ## Prediction and inference

# %%
p_tan_given_pigeon = colour_given_species.loc["pigeon", "tan"]
p_pigeon_given_tan = species_given_colour.loc["pigeon", "tan"]
inference_direction = "species-given-colour"

# %% [markdown]
# ## The coroner's test

# %%
cancer = 0.014
p_positive = cancer * 0.995 + (1 - cancer) * 0.005
p_cancer_given_positive = cancer * 0.995 / p_positive

# %% [markdown]
# ## Checking a table of error rates

# %%
leaflet = np.array([[0.995, 0.01], [0.005, 0.99]])
leaflet_row_sums = leaflet.sum(axis=1)
leaflet_valid = np.allclose(leaflet_row_sums, 1)
and_positive = leaflet.T[:, 0] * [cancer, 1 - cancer]
p_cancer_transposed = and_positive[0] / and_positive.sum()
healthy_but_positive = "false-positive"

# %% [markdown]
# ## Everything from the joint table


# %%
def joint_table(prevalence, sensitivity, false_alarm):
    conditional = [[sensitivity, 1 - sensitivity], [false_alarm, 1 - false_alarm]]
    return joint_via_species(conditional, [prevalence, 1 - prevalence])


def p_cancer_given_negative(joint):
    (_, missed), (_, cleared) = joint
    return missed / (missed + cleared)
