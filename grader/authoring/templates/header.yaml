# yaml-language-server: $schema=../../.schemas/exercise.json
title: @TITLE@   # also the heading of this exercise in notebooks
