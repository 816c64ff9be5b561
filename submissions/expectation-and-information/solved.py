# %% [markdown]
# # Expectation and information
#
# 15 exercises, 49 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.
#
# To install `grader`, put your course's `.whl` file beside this one (on Colab, upload it), and run `%pip install exercise_grader-0.2.0-py3-none-any.whl` in a cell.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("expectation-and-information", release="512aceb6", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4VrVQ6ZdAD2IiMc0K23NZCeYZ-Vr8JAqSNwvoNhEtkmUdUFXTtHrOPwFP5NiuPyEq-ka8cFjBc7FTS7vP4zjsHx-qSmrs81Yhs86ddAOthf3WmIx9bpd9w59gYfJt79bexWrlg6P2QgVGvc7kYnonETzZtLElX5ux7KqTI5vNk9y8KqWGOTDPrfzxLbOnsIQ3S1G4TrpIlA2rRvLFLIUAJoFUBSAm-y9cxAzqnfLUyWCeVTIShBh3rQvws0AArrmbeuFKaR-cy1w5xDENvAOu-9uW0Hgq5B1oHL7lKZXApKydhZsIr1d78w6Uum0scQVAwYz8xsQWKOzHz9sdhACkb4oCNMKRopip3R3Hb3Q30LzqImu4Fppb5HLwkfLIjv4IAO0fEchujdkTxSe8xYr4h3YRyQUjbE4jGJh4HBt1Y1stfRS0-EkzVOWYJWMu0o2MQ2MUDVtLKgjpnKvNz9v_q1fdbVS73D0upezgipKmkBnGvKwwslq1vhzFJLoNdsrWbrQzfHUJHH8xBJA_s6r6DGgi0KgSiHNuO96r-lbSa88Xm1PSRrniPpiPznmJ22SRakK9MxMS9IwffbsgxD8JGg4RcfQ9VKZabPqUyURtCXLvDmNbef9c1GbEUi0925M_uWWxPeevvKGryAnF01vGubmN2WN1FebcuuPFpViXwatLB04QlwykaRn2lrlL9m2SruzZfoOQ_rJmZokSqRNHif2n1-TKr6Ej7euxTEmbe13Uvp-BWXn1nAPTvH2X3nBZX_vjAwI_Mp4oyR2nXDTCF56WYDKPqGpxr1wUg2p656gMT432WSKJfrdiQNuf2yRPlR_Gv1YWL6ajeuMDn__X56zs56GZ0yH3yGGtuCuDMdj1Q4uurXfeB37d6EEbMG_X_A5BjOx8ybWTuqHQJBIoF1ygtXOTJ_mcf9Jy4Z_TcMZ-KtnM5oVb4s6wBpWX0rzcVd2DRKgp2ZQ8X-kTM8m0qDJz2DhdOxAayMI4LCfdpftjr_sZhZQXVnlWG5YFVvwM_bhq-v8zdlXjs1_XTgmnVs44sNmG0BFxAoK-EOZh3pUJ4c5uJiD9kG6Oaqfd9YH5zU1KH2AB6VVK4eOYIvGvkhbRA6Sgz8kbpIvVdLg0frDMbiDG3B3tP0my2W6_Z7qVhk7cnYkdWoYS503xgS1Lc4sCEH-Ihng0LjM9469t_P5UE2Soo6CAZRV3KkTqhJaO4Lnc2GW59UtnBLPcCLT6jM8K7DpQCwGIQLTpxYeU3pKZp93OfyuLtlYV66KvcdnhGGUVI5XLvEu86ws09BwaP_TSTM8_r9V4usBy_4_ttgEbJOsE66eFlFSBBiLIw8MoCyFBgI-LyjGgULfFMg-d7gfCh9PoTXMdQCfG3CvtkUbFyDWaC15HyaF969QbMIR5qjzQeTUVjsA7Akf7Ho9GffrvZGXbtggwXz2Cxxm9fG3DOmsZkaf1PgHGXV_fOyQKHgusc-olbzMUzPreqMKNxI9DZD8M36sbR0h2AKjwMX20Ga8tv9EHn_0qL0tNjoa0FhKAJtYkl0p02WlBH6tY_gvvDXhzH8pNDAQXgDMaGArv6qhbmilMnWUtvQFCDkIpOUlI8En99IZmONreCNG4VFTQgn1a8J6AO1pIXHHnE8Yn8g7DlKCwrETsPLCx-tGunFmi7qYJeRSItVSpNXCF5UrcS1-QnPMdhJ8O1w7Jn_u-8csdVLZcm82ZWZP6nKZQGB33ZnSJPfL06dc4FqzIH-_IRaBoraeoS6-RvnJGOWjpsMqykTdzAFjKKAzZeJ0A1toFGrVeC1bcky3pZLbLOPpEXmCGaUHuKrVLKp2ZCUwHvXkHi472ucHDs6JI7aH6tuaJ-T62G7RIuUBZoatNKEQn2E0Juzvc3dn8DEgHil-O9uaPvQk9jP1z23UgXaZRzTBfdP7xlB0ji_QyuIOy7r7aU6sYq9N1y-Dr0kVcwGpt_b7xNcbgPaXi_JKZvQ71JDZT2h8L_B5BpF7cwoZEnYC9W6g7Rn8Kp1IjzizxKJcJNDmQzNP1fWdPSVPtu9f4bjN0K3ad3Vrlkj2CHeDSA760zhmAGwes92viNgpNUrMIA31dY7Da4-O5yknI4T1-75nSwb60qTU7VJkqvxza66yZESlp2hvQVdqBH80nmdbFbuG6Yb1LIuG7FwZDYpP1_y6V3p90h7fmP4A0jV7KntmOux6ajRnzIC2LY4JIfO_9yybLTX9bXSmFiLMChPP39HE-GuB6gBBRYMh6y3bpqEmCgtXKJMJ_4tHSsjYlXuyqwyJsNVfvHUV2SM7Fc4B7SC-VtXZhJnImRXLRdUGICQWpBT_a41QzWLynLdqUE9l18ZBRGFu77la0XtLP72YopHAfNfv8NAwn73a1HbfRrcy0FJTPfRjCub85kr8h5Mgq1XDJ9uGNJGyF1Qtcm7pzwdgBWYX3n3jb7k9qXM5BnJcmyJ1g09BAbaA03POD8atjb5Q2aop3FKlxnBWXqvYaJKmAYzec35t_CamjaAkRBIspJwE9ij0CCGBVwIJdudAwZ5v8IddQI18y2k3-lwtMPiOhUH1-iSjjw9IQGxaKZXx2RaXfeZ9-tMzNft-FMEXXxDDvCT6OxWugRiYdM4xWebgMHYlx1EcUnnejVKjAYl-YyfNI_rQGF29MTztvA5pQCU1al2I0dpDmoiP_eejcr1z47sTo-3cAztiCnZoluoG0s5u5HTDvDqKs5-mHYZtn1Xneajlh2-K0bnbFY0RLsljtflmsKysGb773yRtAhBGy-5dWldXE6OJtk7pJodHO_FqtHcDDKJ8_OPwXzNFwxxiRlg5BQiL3-kkG9Qvy10rao8eUWufTuPOEHdAMUhuSq80rRuRhOThYR8WkE9J6ob7vU8vs0wc8GTZi17uWYpb9aLIA5cj3X2D9r5rH94UiOiAlipHGSQ0KOgPJgjgb9iR0-rbCcVHxyMrDeVJXdOSOh9ahUyDIWh9CGiB64v3pXulLhK5XflVNR5LMb_Z6vAZXFV1LAOJYswCEEistQpMOjbBZezeCJbL0Z-jbChVFLEk3HCWKPh_g8h-BmPKBoSaij0owp2tM7d0KKfnTWCJCfAJRUWbrqYwhu4aA3j5h6dvN5pstC1bxfCMiV0u0FEpD9-dE6J8xjegswXyYahfeijtkdmY3GB60mz3z423r3yVoYNyJpWU-yXGKrMfi-I6hObC71wHFoByqRslzjddex1voRh_agG5MQTLY8nhdQZLvpVJaYJDLn6V9YCnHiKX4BaXhS2XyFFak4UWh2j8IXe9WLgmd0Je_256lWgcF-Rxrcb1soWvO-N1WwoMW9Qpo8gMasLUD7EKoqZJoyCWbuICkWlcdr1t_3m4XESdLbFHSbilobbY2b6PbvcYLJRPZhX-9ZSR86aMZ9JS6kx-IlJrxlnj86V8Sop6qBahDAafEPw1sq-524ZY-fApkXIdPcV_WQT1B2RHpkPEBQ51RmA55gGNzJdTrZLRR0Mmd8FBkBuvG37p31JutasdSKB2EhgX7HGEJ8mooyYUj5efTJsjARhGUII_XPreRm_3v1elKlYDsQRvMdxJCya6-ERjCuaOcH6ucFUTyP66iqz2wWfvWeyNpu23kQCxMcl6mVaCo8kTTQRgR1l3Ry0-xRRmInWfnFwQgUFSiFEDWJUk7m0nVMvbnJ9iefe9hEwKIBBo_YQdRqPDME3k8Np5Ivz8XEgzFLhftzeaqvfdogHNEqzEiVCd16sc4ch7hGL_QeL5aUlQFL_UVlwykITtXPRFuq2TjTAgaz0BXDzclMvIe-zCNcmGGaytOLrTvnLVubWtg4739qAHPkbi6LJnWcFcZCslB-gZyHVFkYumZTIfKjF580qi1JgLAodq7T88auk7CIbTEMOhz4ZdtcQnGfSaeiqU04o8zX_8lLx26_lwimPLLO74B1sDbvZ5EfNbz09HGpIPSkE-9MgBofFwrIBOi6SSWWZCVVQgWJIdeModeYdpy8PqOahM8cHLfdIwRlmh3rSmxn4Td9aGzbPwEwy1kwMmS1JZKy1imWdcemIuR8ls9pa0vOiV--IEruoDex6p-baH3ETNxL6aIYh21w6aEAPG4rEcjr7o-s-7aYvaA3a0u7_TMjVy3ZU-uHc-VSVCcDNX59jZJ_mfD2z3Okvh1L4u_wEbFT22OG8ktlS3wqyK-wqs-DJ3ovrqbyhlkJWSx4O9NTEmq5mRF9RkB8l88glSb4y4UledbsOQIP2w1Eusopol8C0vQKx7UtXrcRjJX-pwxYP0ITzG4HdIVWoE7xosydX12yihL_b3MlY1Vn3UqYH9iK04IEY6loFHnt-I6RUcjWywmqMy7oqJgP581wJ1iDBp1VSTFiiYNRtzwMTYyLaQY_4_X8luGnrz4m2hldqSle-zXOnNW6BwWRImHm5QxuyYHLvCQUQFVpfj0RxlJ61Cqd3HxU3ZwT9cYaxyno02omI3FnVI3NtUq6hjxaK37Fi7Aa_apgK3zlbthPhnZuX4mwM-klrrKPySNJTyUtPGu0US_5OY1r_z5gyKiYeANWb-n2UR6WrIJL4u3Mhk7JTR0b0qX3ddbGfWFsvgFairrQKsaE-yA2F2NayZrVlJpOB5Ch-In4L71XFvCjTnKR9XXwCdFpUfc3_JJ7x4dUGEWQ5lsbMwZrbt8qSca094gQgvWJKSWvd5BW0YAD0gFAFhYvw4vdh5bf7mY8hteuQoBdI62ggJ6zmaUrXaB6ZNFY4Egz83CXVFL-l4s4FEg6LKdcVC9ZkPjbaIID9OWacxaq_6IXCzvpzfe2X6H02_hTZKbBx6-RD5hrFOwHjsovQfvhxGDBQhi_MWm3UZcU2XajqinlaBfUjmJoccXNL3pbnETnMZPLsLmYj29KmyHQOod67Qix5iGJcJ4IU4YVFbluRj82yebK6EV0DUDl0EzyKMBfnlfoH8KKZAokFCR6nJM91r9s0vTPrMqiohB34NpHNan0ecDzdK7E6gzxI87QqVC0I9iXfAzay2fB0gUQL7VexXmVnGNddeqKjuXFbnv5tRFB49d49ey2a_-aJfn4vSYs20NjeV6_vU_serH9-3v_nwYoEwdax8vDmcrgKGzGbc2D0bMCrL2z0CvkhwQw9vQvSLmNjvQoZ0YfOS-ER9tkU4UbxoY9oR0MG-vTdtA0-Nf-qLALHdaFkrBJO47ul_ugl33fTTdkT79wlIR-f1FWzdSvfYHbyvxRQDd8BNnhe4Ej8Rsw3aXXrENEf61cXdhYVW9U4C3VW4CZAwxWMTEfT5iZk0J8Ut2Wpdco2-qExYYWsZ8pS2MIz9bcqP1GjtD7MBRRyu4Gb9wIRDJWkVrzlfEhSS-vIbmGb6aj70-KrbNHCt3CinPHwdDnLeOyqzv3sOanqEzgDtHtJQGh2i4_8GmAb5_GLvApX9x8k8mY3UqXMbzW1UTcExIlvY0CVSM_Ej9s2IAFtAM40mabXKVU-PYJHQ1SrQJFfTqvegBdKCGzq3u8uJMbIYnFZTRjZT4g-dW9zeoi0VEXMatuMHK2-jK_gTVC8bQbK0VGfDy6lsbGk_19hTjyHldo7ES5AAFvp9F0hF-rbxZoF3BbqQB5x5x3UEYLG_ORZZu9Ixdqef8_EnXH5ozGSp8n80zCbS8h936s0jJEDoVhdfwjY2ZnL5gWFx9BgT1Rvl1PuoyAgCEx3_BsoNzyuIjs9bR6HnmDbf7U3tvFB4_63OXPsNUDQsedbAAAGQK06Muyx2-mp6XgX7ICo2WT_kRiFqVj1p42Hjku9YtlGPgTr1t9656pwiD2Hgo--lPvo-UPMUCRNEHcdALtV2ATNNRbralkkBSJSuB105SdSLZeRZOqJhKqeQ9NwlhXHshzgoyAgDM4-V2ChXLn7aPlR4nsh2yLLssJ3i8QMUkk6lDwaP2I2DF88_i1bkJdGvrvS0G5Viw7xfGmxsBLOiG4d7r1vGkRk52_lEizgmBDg0hzLBkXWFkWcKgTGRx3rwguffL5QDkaFZK8nZgaoQcLV4bApRo0qaKxYqDfIAXyAauHL7I2BSxDWB96cvF9fK47G7X_GwbnA3yCh1DpQDR-Et5OVO1nnbuJ3OSD4Fm0Xc8qN5YaTRrIZSnPABTLrV983jOidKo1-yY68JuLIxfUJgRxswTHpYKHThDBezp47yX0yLp8lI5xgCdml5EUvDaayHsipzSJKirZZeFNJaIqmXvYK4dAY28prifqLzkkWZR9oHDSXnuqEi1FgBnZq7hbBtyXVkZ8qAOuGxKDH50OC0BDDmMhJOJD3zbrrAaMGaj6IE90ZBcOYdZYHVzYAEsTWiQ7Hhg2wrkSw9o2sy0yrLNYp55a0Yan99EGDkRBQONrnEVMcjS_vWyLXIqJ8DJxrSVPa9Umm1qowFRuAJh-R8RvSR_bJINdcV5-qw5eaZGSvmB9Q8a2Tp5L5rcdM1PdFc3mRhM53an9AwJyQCf44kxtWysAd7rhna4zbH6e9A1dGrkCTZVoahinzSqzMGLqnFf1OOHuGCIndzVIT8gsjjE9xg5067Q0eWn5H2iRoCWGFMsaIr6qou0DffwtuhxTc62pJ0X1Ev5uJwlKK-1hasf0bPbvuGb2OAbP6eQHoYseIHKa_vWr3kefLlv7A8f7DnajHf7zxld8YUhk0ujFGAzat4wdWAdqd2NHROY6TFgWTRn7HvHfl8g1Y0NYPcNdHurrS2oSOWKczVKQpFz8OG5pjKuc_f6UxyUfV4ozZzV_p57zS_cQFymSufuDs1R52Rt_6n-vn7nWANmBopRWD_vD0Dwovp5IpqJFIDtYoAlMbP7VEP9FPV16flIAWiKaEuE6bokJAC8kfqnzrtikIEKvrmjrvTyKPVO8FLE_5JNv1K_BDtfoGxkhU7roSkkW_LkriiHp8Tx56GjWsks_Hmo1OjJXL-5UWCxMexN1pDo-7DMSCQ5D4njkxiZ6O-kmJKn2QhOi0pNtX56gfDM6CqOM9RfMBfUVOJnR1LdFDepiAHgMOe4V0_afhgwKxFHj6E2cdOJ31qOhpWUiY7AjK1nq104cta6eaI_Z8sLgaK7SE-WSzhr0PrzCYXEbbuC30J3rpxWs5RvB6gPHnA1ogHbWLl7Ebm5CapPbA21AeHG0F-ZYlsag1RUpaWQvA13m6nyWKQvzAbXiAZf-QWDbHAVm3_ntjRjm-2dGXNxA2OaJfe8IqZaUD8gdPEZmpuI4hB1ve_C_--1UPAYoSuGF4bhB0naWVHu0MRAvdKJVPIdR_Nnh7hhAgxQrl8HGaQR1rLu3ImGpen1bhvHTwnUnUywjrJ6_m213ycONEb1_5aEfuKrVbD0eEpubg67NoFbL-psaN2pe2GnNKizBjPerMT5m_kUqnlINoYNPGFwEQ0CzGWIKAyDpj9bFXdZIDXDGzpcPhQ2BjF2TPoZ8H2QU-2af7ShF2oEkPl5N7i6yKOI2DWIumC-pFMm13Gj3KVGghsi9dfEOVjoBTJXUXAft3c2jP2H2fxb_5YLNhLJHuN5eeZJY0zYQLQeaN-Hy2OfZqZ-3ppmsUa3r8-j1F2MZjzgzHA_VHqaRZNTerxsw_H4R3Ambh-Wi5lDd0Xn7Mzvwz0CAnK4SrQpv70EgIy6B4qGrtKkRDm4Q-YuswwakYzBD51xYQSThSKyPbH17kRbnAvQ1uu278FE93EVnvOjUuHYNInMYpMYhl-hdbGXOCwAt2mULH9ox4frahB5XrkIXO_10uc9c4KwDfOG9KAPfs9n4ekBnnZUB0NEmtmKjpct-23r7eF4KzdUxz3ML4pA7qjBlFOWMCZIYu06S8K8o4fQkb5SxY1soDLKfguDur9I6fIsnu6n51vlG80rcxe2ELcVdhYIDLydECGM5l6rXlfiWIKCp-CmhancFeZ-wokSXgWhWZyKqJbZURaymasw-7d3JoYSVzzBEQGk2QDWm4JG_bKYug8zZy6t1ADn_GqyPH2o_rzslKvvtNCTn_ttD6MCbfD8GUyOEiOauORzlZtTjBDn1XkJpY2W53OOhIjBsiQx4RnjZWZy5r1mc5MWpY_k0KLhlYsXiZcQ5uw_E_ULyFWb2ANNryvTs2i8WreVHyJtMmRWbNCf7Uut9fVLqrrw--etay-cV3afLKAE5C1xw8erffaJv97vxk__sUjLjM-M69RAxTf6syVpLIVGKZm-UhbkiQc7vz9q4vSTbYDuv4Rwa5jsZbBEw_NmxNFxwWv8H9im6sHUW64KNOPoDqMaDFvRHrNWIhVYGOK5uuk9Od62TVq__Fk40c15bXpaNfTZOtpFNAFozED5mpCQTpr6hKuWidAfcb87u3-UQpajljpWpW44jSyReOpI8OXynEJIzfOIm5y0r6H2dhD2jct0aRgzmvuKILvyFhoX1fPYxjjjAb6lWb8X0E6XJbX4sukQ1mdVtY-F-LXqCKYoHQpM6s17KDBJcgptFeBnBSS_oEo-IehJOHAtGldU15iUU6SF2ZWp_CyOHsj0BCsLe_JJ4WT-nih5gQ4JydiHEH9dt-2aIkkkWLnYoHmJXE6Hbh7WuzGuZGBeH-qmS4PakHm5ulCk6wSyXaXtZWgfl4ThrFK1V3OWtkpCIYjqAWcpJt-_z_mFKErZUyN-k8iKElD_bYgaSeodlOTmOJVkFC89yF1mhl45XAQeiGfFcid4SZOzcGCke9uUIkjAqhtXRrkKsXx8quDqM3S1hIKGwF-GwQGLQZXQJU0yGrK6w4Gx4POYz9NJjuVO28JyHfBhbpasUWkhCaFFLqMYN0VyKfHjQLQIsPKFNsW58YY_5O202au2UYdRsCVzfBa_DsMfAMgLJ-hAVUTOgwTwkq-JGizsxLmgelcnWNdtWqQBUV7zUUtwxluqz_IcGWohfcABg9MgiwxD7XvCE4QAtngukNzWON_JLgL-HovPq5BrMgRt_m6WR-OWoIzKnGO6PL29IAmM5mAm3IqqS-5QSDEtX7h48KiXwal8_6a0I9FaoK0vLxs8w5tGe2oW_WT9eZp3Yw6KCxvC1Di1IST_oZvi5k-BAAQX10xvcTsuH6wlBYL2jdwm-Ug6SLz4jmLFxt0jvEf9petuyOuCzUGe2ivXDxHI5X845VBrU2-ZQ_F5-9frKCAJDnyU_uSfpxzY7mN59llv8AcTFr94kHRyFh8xHKZ_am_Yzaf3dgxn0_EYudqd7TNhtcIXn_j-xzEuwtKjTX1qHdkRhkYK9cGXDCp7JGw6EOY8EFyhX1wwqL8t9iZ-TlTwfoicI0TlWhxs243upMs4LpXTEUJGzRylR0i788c1NPMIyMFVyNCLj833lFSBbMMTNOZOrJBfZ7alV4G3DJ1GSwg8z_VOiixQNU48KoK4ydUo4l_rQ-xlLCaSuJXK3pm6IfUypqLuOz8-Hq97BkXIFFoazQQuRvi9kL8Mg_QF9qsxydgPLlY2VboWtO-SsjUfG5QSPhUumUzvAhC52ARUgJ95apBgLi4DojwKaHM2QXXab7Ah9YacAw2Lvqo8Nk85I803g8qj0q7ciDhyJaA1hJ9OHCuKNIrN5wKixNi4WbaYQLGhX2PSmMcQ1eZ6-EZ99sz71SeXjbM6YpRaplWBIrhslgonB9fjS-Ofa-phLWEqGZR6kbCG6UErrvipT1uOPbYrOQT09VT_0o4eWUvk-KdhN7KjkUyFJlt8KrDsbBSobE35exevLi1nDe8b5JIh8RrzKMNUjBB_goGNJq0BJn2WV-sCHuiYQk3w6UI-PDPo-LF8C-M0l5tJ5B2rZm8pYTXNUq2ZwVecS3On9YkJATLc1u1nh2n01Ap29FUAbGnevuzDB7aQrz9XmJbWsAxFXwec8QpPM-mnm0rLpN2sGIRHuEY7J2r2oOPK_c0I9qjYmNZSxvjuyQkOpX-MP6rAbT1orNwS2GFQcAALYGzhiVDtCut1SKcTcxAWM2I6MEW6CZiCNe1uTp61T7G5CobVWJ90IIA_drxfj9RcCtRvjjt_tcwYtfXw-41lSgKPqg7VyKtMb-SNsy_Uiz_CiVhh7Npi2vgGYnd7f5T_EK7pCFH3Xw_88B_D369-ZWY5uwtVd4XaB72eZU_uEMDiDAhMqOtTSdgEi9Efme4vgofdYBkrGjw72urM-wJwHIRQI83RRO8iBNcdr7BZrlg5qtAbzljmCvnoM9OKVoYNIi1Xd8kL7YqjlpzNK9ERyP9FvH-Tax4OJN68cty41ysRaJBmYvB4_YecaNRP92H3qJv9mr4XaE1RayG1awJGwwpTD59kfH_sPfGcOG22ptRcM-6m3bea5069u1TPxpOHGMw3lltbZHHG1MWhADA-dsgXtlZSMY-GLVBMcmdQhHJu97ForasdS0XYQjtVmAUXlKR0BioUSzKO6LUOIRsrudGxPdRguxl4hdMAol-Y8L-mE0SehQcwaH8wSUW_UmSOTVQhKZ8LObBRfBUiyEinOcNUcdS5O-HwbVSZte22oqTG072rDSozejy4OQnE76R5Pdc_u8E59T8CzAIklv9s7_z-tJm42H-SVlVs-06AWvMdxqQZMv_pOZNkfT5xJfCO-RduffztgLyDkWFdYCSehUiIeMyebwdZaE-m6xDghxAOkuIG-X5S1QLd2r3gcXTqHRxxSpOh43ObLqvqq_JvCOqtUjaHvjtIvU9JgMk9NhWLvt3OJfqrRJXiDcRNAp9p9Ce9Tt9MFuHLeqZoWmc7GlwCkFqDJKOVEtKGlHJWKZDoE5jhYfj81IPIfyNHjJYHaDZmu24QIfYraQn6sFCEOLFObCNgDDmZ-X5eK9LuuRY79d8bLEy5o-ovLC7IyhgE6ucZqqk7aHack7hBpNJsyGqWVq_oEii2r5obcgmtVfDIq20pgQNhyXp39jzJTtZWw0jXktONIrxIfPFY_kYCj9DnHWp0b4yxffLL32GkUO4Qq2aR5ke63oMnM7IHCXd_s7JsFfIpb33p-4hJax1fJKWc7hmG1p8k-yCmz4aLl38ItRZS5pM73IFmeNI7WFeSNYdbaWyv3aWxUWkg7jt1bbroaBDxYkwPJzBn4PEmFEiLKGfmyjBYOc85O1EaTnsF2sazLvKwtqBE52RftcamXl2MHTFUBIFglTYEYqnfIsSwCRLFYbPUkoU1am2KP4WP9mch-eNptbXJ-8fvF65QjchXLA-8w7YDKfAQLYxi3Y-NUpijQEmHaYP4Vo8itNOOq-Wx1uxB04e5CegceqM4TwxEv5xZwdM0tDjyXZfHWYwLBYAPNoYG7Uw1KaRtdqTg4-FWeDZB2IbZgb50Cc2Ot9H1SbNGX7kvwIM6Wy5X6PBlgLCDBHkBvPbWqSSFhYPkY8owbqLUNlldW8OrXl6lRfkTX5JIntXKeG4bddeeYoBj6jb9FBPPP0uixH2VwbrnMoAM-hnYb4gAzlZdXBBNBzc5vLvXZs60TGktPx239IfsdLmUX9TJV0brvy20zyUJFoqZtMALLnt0fHyJZTYgjlqLyu_Q1qJP7WLt5G6LOtIv0Mels_5uRgWtzWuZ_we66s0zc-Uja_GsZ_sRG3BfX4gbFqBia4PxnBlGNqDoD-gXatuyul8ZQtlzx9g_BXo46wJcLV3fxRvt7AYkZgarW2Ck19UG7ElFKJHhapPSSW23UrmIdtHCo4bo-N4qmWS8RC8QnAW_WZUEkM_wjkwJsU5MNPPfVMI_CGX-oqnOcYLlvzFpTLp1NSjSXL3Vv-PHSl4eydXXgfdzzGtHEHSeAS6uIMOjCVdqFtbqyp3ObNR8c4GhYz9nhBAnUZJ_ESqTCk1iAFOHEVpzg2XmOVrl2csgRGXnitLxgnJsXi5O8tflF2hDbEzq1mqWNZg4_5-_hMOK5QepklxXs-of0g4ERM3tKm9g2B8Y1mMQZfqUVoHAutUHChsXFz0AvAPE93NyUFkz2N-tXItfSn9Xt8M_HaQjTFLXi-6wA4C48tmFo-2beNXKsr0lVgy0FKGPwOgtepDWJQ7Nj3l1zf-b46xNiYdRnLTiJSmtlbpu4F4sQEe95qmGAiPtLoEx1C4NuxBCERKm3Ox74n8QXXg6jFj-8CdEKXe8_dbcmnJaO_-4yhN9NPTcOAWGIt647f5mFB6rB5NdpOSSXL6BLp3uYbsl45QR_eqpSY0HlUIhWXY28vcfuI8QdoeD1oFM3x1Sd4DiEDxGo2E_0dZbLVra2jVBUNEy8ei7UXEwSXFLJmAbNMyM_AoTrp5vaY3m7aPWU0S6zajIHaNCPzL4mXivD5FehihZqsHQDQTpSnbnbUUeDDsG0bDCeh6xaL_qqZ1jJDts0zsnA1alHrImw6X1ZhIZv2hg_W9cXGw9rdBLPBAkbSj1ixR1YJ1WlBfl9aiR-moJwGi8-UmkX1Whc-Z5XtixEILGJ7LvoalLkb6i9-4_2mC43ereEevnwdHPmMuTLmrakMhYq4MlfCubhV3uDbm2NT_4MOoI4tj7OalLdg7kT_4cKEFpmv1guPzh2TJUgp6WAHK_4gVaLzX9Q2WmML1Sg2fIBRYnC-xARWQjF3vUImyT8chS-sH3hi4PjnWEUpttNFXuq6HBXzLJMJdMA2JH6Q12Nw6qBnLlk6a8v4muvTHtn3xKxSiDSnJmFA9Mr2Hajn0BI6WwMYoctSWdLvy4eNLgE3q2QPhpUA83XqHDUgttS5znQoDEmFonJ_kznQGtuDG0-qCH7iYd6CcNnut_FBaww3MEga6-5qpMLjocSAOroWuqo6oBUep4XC_sUgMWapaHLc1GNvfSAzWnUJFJUD8KnD2btkgpMugakaCf_ozYXGAvXSukDDMzlVgzpqwXQeWKBtUoUv9xeJpRhIsom3ESHHH4Y1tpjAYOD1R_AbNdxig_HNcw-hjxqngWqQWnxPQ_tD_fu7fb0vI-zes08S6Wn01Vt2Nsu759em6G7aKYhJypSWyyFdK45shgUp3qg0bWj-LFO22w194OLhwnCAtfP-8grnTEvydBraOXt2CIa4oWaGO3uJC9ijBfNuTmeuQooLMCTyul9TLPohHLdD8y8CfGzr8B9H7p8lKwGFpFn3T5P_SkMIObYgJvgGJNmIrqBBn7v5WETW8yhDCKLDdhTWipRPLQAl6MIahT9fCd5v9kg2GcEBbRWunGQAjoIaaOhlaCoxZjufJpRHvzWEP_EmrPVT0m8CI2d0gLDcf6MOvwix6kIfHvbPNaMEogFmMtZLTAuAqjmUw5d_n9jsEnNCBaIDo0aVSQDqwrQdRqsEX_zb62HuspTmC8siY3-2med1DFob1kkm6Fhhw6-4TIx50Rcrtk26aYi342xNxGpi7aU3xGFj_Lx5FBPUihGWMqWETRe-Ranq3Vcv0Md5LKT0OW1RmOExGXMEVWXu45Wmw7IiltKNSt5i9evzJEaOSPAkrVLGAoG4kKJI_IKJXPswSNn0gebqfjzEp-2ZyPlWsZL2wbj1WS1Iv439rPRW-7E9KIcTohWEj2FoEVVdbpsmVpU-W1-g-5SZW3EcfI_O1mLGSy4gL3tFt-pHgUE19bHHWj_tcvF52MFkFFOPEVTxBri-2fyGVs0DdlfLhzm__EP_AtLjXN5G-F-A-IMu5LlddTmfM3oua_rzLQbCF4Nz9LYUs9SBfL5wKxZSYtrIcjC6nO7ciRhPeFCSN0h6pQd5WDjuA5wdRixXnKQ0hA2xut-kBQLMRaS07uXFVa8flBVGrWI1PuAivnI7YKYKJxRNxcQYJ_cUFvJfu_GWrFQqyXfO6PswPKTgdbc8LX2DnX1C8t8gUgERxOBPsxo5MBmzeNbIdqjkYySFFbdFTPancXI9QE2OT5RGpG6lqyB_ZxsbFErnmiAwrR0L6snOYvzotg3WF5VoAnV0i5x7BVhiPd0a1rnwwL92LounOiD6mUOz5IOxWxl545rbGqEJSX9uRx-yQbe6kQYrYykE2xFEgGWEf4MCqRoBOyF3FCFSKXSuNpu0lPAsAFryoHRt8ttR2PGa-kOdCGE-XU2u3c59Iz7Z8K9fi6QjKp-gu9mEynPeWPp81kOE0a4Q9HO-zeFwTCy9cI_KLI8UK0Ga6P5CyNoPQLlfTMg_9gGhsfNatR9CBhZS2eLBS4wxfrLj3mcTQRP7WTod9eFd4DHY6Jo7BuUslxKBXSROUal3aWEOTvAcYipLMN8b1kV6sftJee0jef-o16ot_Uy4HnHckfCKfUdaMi-tZ1-HORfDsKq9QmbChVC1GC7eOnt-e_vQILEwvOl5s5JwK6oXX_2UVmR0gC0K_59dv3NI4ALwCdoYZGiCAy-_MO9f79FAjVTbd1sy9RsfieZKKD_ovN06wBiP3er36wJgNBgc_Hwm2kIkcfxtpctFMqtQ9m2SBI1hFwWLbSsXpG-sJ_6AOUJKrJJYVXXkJ_KVZOO_e5n0ymTa23SAWdiCfL_qNlVCvMHCrzn2G9mMTRxogabMl1EqvrrMo97AkKOFmHd338tBNrQMxM4NUNC5cBMwhg50D647dyZQVZ37LO2wx8JwRBVBpX3gRXnsfMAOtcb744vMM100ErxEN6J5oPgyvRAk8Ef0gpzaG6UGdGWGQZXu0t623gr6_yCr9jJUeMrjdYGbd-tIa6YMwIT80GXZsoEqe2svdt8nmkIEyKLJuORLGP_07HnAkqHCkOF2c-qem_fm-mAcOuqDjffHelcRWKApsJkqxH-_D4qy0u7lImySs1PYh2YHWhQO1P7VQKifsyJ8wJNatRXQaMI2tNsxuULzGOywHuOTICW214JLzG-UpromUPkN8mtW489Fd6zMghGopeJdTFCe9G1I_6Fy97xqVUPj9_8UE6VwOYN5gjdL3K4w-a3T9IVy0N_c_DBWEZal5QPg58QhitOofa_wCU_9WSyzIlW0NRD_2iml5C1QWULoJEkMoZHqoqzf-0MPqQ-Md1RnnaRyyS7llPCcMbtJxQiZPkjaSF960If0cUmyvaucXb3fnxBRQED3R4XNKaTfgCmsWs6yQRdg5Pe8Tk8q6-gFh0-lvuF_3PxXVi-I6xATvGx_Z2KotNaYmAxls6GBmfZGcgclt7iKnepvd2Ak8Q9aYFfWiDmKPKCZxoxNx863OFDXnXGT9M5WtJaxnJtw6oiEMBMOm4EeDV89TiGQgZvEEr5L5rZ6Pef6dfmTVysBgNgB5hKC7w4v8tSd-N_MMge9ZC3Hzz0SxHJn6-BWUbX8hInMKNroohiGTDHk95OZQtQIaBZ829Au__vf2_Qycksd8UD58WAe4XSdKnljIhJyoEG-dE3sCEV3v5UZXs8c0-5wn0xxXeVX9LDZP4bPeA7UGGLbmyCQ4DHtwBnhIOX43nn4BTfjEVgZzXEzhcW2bPs9O7gKynlVRdMYhhtS-NjtaPZ2ZUKK60S3fZFfLoLPMztQMlHoxYQm7qnrn_LIrbZ9ZIZGj0jwWDc-0Bj3zutg4LNcpX6mfC8jRroOy1S6WFc9YIJ5ZV4bSIRF3oWt1PgIwEiC7vK-nuiuj47nwxcWVbDITLDCpa9HFXxnlJkksP0h2T_YS-TtHLtRUvjHdPH1Wf94xoXE42uHVTs4A6ZoYzoJ1CM2W-ZNloRwIKy0-HT5OJTmegPjIxQxBxIeFQIXJN3RhBqb2yzU_cLSLqUaGMXbm9CDjf0p2xt2CLhjPW5xdG6W976JYsIggOYdFZYsA0MXsiteUpzS5xhuQRTh-uvwvHVvX-oKMpA0mTMgY8MAHbVTNs5R5Sgw2bE55ueItRV_gS2_3XOxKMtuFlJj4HwwM0vousUz7FuhU2J0fKtwiaPfYrjbzZBGHicklFn5K0QaxILKKAkur6rCsRt5tEDvlI2k-PZEW6z4p4TTBt-Mbe7DInCMOuBzIoX_uTgYY0flQN3sn_vOwyUQ_KsOGwGQQzxuTIwANwM_OPuDY9-kQ8eh1c8sSOAt2Pi4cmAKMjvFalKqmxEAUYQps3eHKoF4jLU19Ogoo_MztUp1PETAqCX8_Nva22n5AcKJZj6jpanUpEYPPXVo2eDfFiU2gqb_wCqRcnEJ0YPCb6lOBcSCYPRVcAxErkscmB5xkzJEVsHUAyUFUlcQ27fwkoqwaIa-5EKJMfv-joB99d7-K2mkOECFXn3lGSKqqEZ4LV4-wbtikx0RS_EY6X3n3BUaMfOjXYaGhCO987-XpDVmVVdsBlXkQTwejOEC1mv745bGnj8LFaLo-FJvkJJn6VGoKeyVuay-k6WG0hxM4mwSjjnO3PU4uE8OreTmuSaOBgfBAAdzlFruPqgM8nJxdfZyuQ98zg0E2Hp0sHeJczGwbmCeSjgHSkCnYif-H21uyAOICOduhm28uZKug-qVAsRSS8HnhKkXpp_uZ8Snc4fPK6qKnFkaLkPE-unjSHwk5X9tPnp4-TvY1ykLLuJnKMwEFEsBzwCnQGTU2fg7dYfDlsmestfBW5q9STVSGYPxsIhwQbDycm-gCTQK-d5SBveQSULKPzBn9i4PU2I0GsYgG7M-rAImWgHS9D468BFx2sco9XyOY9HhnG_sCCP-t0hY8B54AZB_yidfp3MquEHByLla_wKziplWw-pfpGPppHQARZVSy3YqCvHehWTPKlymlBpiszcBpBkiAjgmdqhL489mGO8jG7RIuNw80cq2hg4avl6SHzNNZCzJP68Ta8MPGOQdwfdW3dYfpVQo-AMKQddfWCgliQqCgx3lP1z9tt8pmkkFWAl2gARyQx0vdBUgGAZjmWkx1kDg0pg72WkEN15_fvIMxKiPHHGafoijoHkdVKT8ioSb7s9ooOQQItJxPYReyXM_WgkWAvAO47ip54SJXyGXG4LhhxhSlp9ittVophV1CJ7w_LWf81rH9_Vw5Um0plBBk9nE0XxAW2mnzZKUKbQCeQjRR039d5dxbAXNAa1AEmJbjpXyJz4oEhjBKgpxoY2wQtQsIZ3W5XmKRD31IjqJXM2YQneMxurYdbwncgZVjLarmbTke0Qva4OZIOrbo5Ww6B5yS12omegr5FJu8qtNVmXjZiWKIHmjwkiQzIq1XwXVhV2_lY3PLx8L239zKlSU0IDp917_QknNtwjyjkYf81vYhp0tSDTGIvlb3Ryv7qR4VpFxdahIdDsBB8j6-CPoegFe0rIfKfQipAJKZF33vNku1X9i0iQY7JyDy7MGcWFydoi7vGriGZYdgud8siFhspzp-qhjHosaUycKE13nu--ioZUdfsH0GFtDaa-iyIa-OX7oacuQHMOiWnEgAdh_guk_TyF11aJny8A2SCISZWi1w4gYLRwaU6NiXF0nuuu0pbIAsNT3rOVsMrl0OJOPwytzP6xlrYFHXOi9KDjMcMgXluU7x24QoDtgsEPA49OL0HJKS7jh16NaMnyMzDCodsM4Ho-nzl68GEKdFCLhpYIrHYrteerxWmsrroC7GtCDdfeWsSj2mF-wlyG0NfQDxa1To90u4PUvzksFQyefaWY6qKSu4rat7AQYO9b4_-bmCogy9BkGM_jii6a6YfiHhNRdxfswdQNfRoSc_kKmouz-VUmdwf3yAkkaqn2EkBJ6-nCFoL-G4sRwIvUSC851zC0EHtEbiEd9VG2y7zR3GfY-YEbiDV1LmTKL1nZodqkhhty4Wvb5yWI1EblteLyxPi26kCiWtbwEbLewt-ugQMbL32cF5xocrA0qLKHxVSyj3fQIK1Eu5CEYiMr-uD6DpCZ4lX2A98tCPd0O4c96c5Dxk4zgj8SEtMLKaQY2poecNj6Hsjex6MTt0ek_rmjVYz9nBc49nWRE3y9SIVs4OMWvZJGSaoOQzgRCqW0KzHqSnvAyhi-hpSEDr_B7ux8O9_Kk3E7bDM9EKH8ysjuMsZsw9Kzm_QWWP4PKEqZILvRFhHCNVgd7meiijyrAIi24IckEwcGyYSDkET5COrct8-pq0hTFld1uh8Fl0XDOGgXmTRHUY6oh4MPQhB3bOGRCyBcsn7wouGXp7CCsoEncrysSnADxjYpXMgYWg1nx-KZkPI2OI9EScz9SY4pXUO8K8Twza3DTa6YW-oH3CFe3vuhOmWNG1oG0KWrBa65vufq3mG3LrGSXYLJ89VgOlACu39flvLosjws9pUKEAV1_1Drv1loOi6CdcM_h6ovOZVdkYm-mxYhY0cwtkI98FYVadRacz_ZPAHNlHPYrgtdJr6ZkHAOVuKvoVlqXwV1zqySC2qkbQS_RdQ2t0HidAd3x-PojSK-D0vSdF8Jc41JNt-_zaPvhKHaITU_8VLIRW9RyRwZn-wlvCsx-93fmfsAIlepf9tOE8Fo_4CMKLa3g6N5X1fXvH6e7VEKavi2HRaKE1lfI60d9eysZOBXyWxKA-ElIA7iQMaaedWz2jJ6jSQZF-6oz6rOuVFScwGM-rbKEVcikFvKubgSfhslUBDFrpWH24VWLMAD2ceddzbfgaXbt0kzeXe6-IfmlDurne_jG2WPJPdjqoLDPrslzDMYZq29SVwV89bzZniOXJb5I_TfL2pBtBLnzqS9-zHSn7CZjg3ZLTWmvRoglhARJrmSWs8Bg3-_hw3fFAR9Qvl0AlZsQVMWFku2GDYO1VmXVQj7SMCVBPn4tCCCkGYKVRr5Jt8jXDMlEQZsHwy8WxYXDhRtNG3wnlx0Rjbnue9MNQMpQuCjXO2bTKwlDjD49myPwXMfaH3X-YP6d7QzCvWhUNFz3mLrnkahrNSIdhEKpcmWk2eeBg6d7ooiqkJoLIUFbtvE-kAX0fqZ_aIUrc7CASk68ETJc0U2O7zYiKyp790D3rLSuj6VHAxNlJoRnZUtTy9EhXH0I3HwUFXng2I9_DNC0KGcsra9z2VkSxYGDS-fv1gnvM94FAYNg8E-okaKrxrISlreAlgBQ-ZsYdBcMZCw0PMvjQKww_xPNrFV01OvfEv00l8YKaI12uaeBh_dbEwdRWPBzR9-qq5IFM6-roZemMPwCi-oHsGkcRZuOXc-Xk2UwQKi9TdoqdT9zkzYPSA0SydmOWXo9963VAm-zeY510teXm4x3LzbaeEXNJnj-IZ0ANiuiSqan8DzhewHCZc-NdRetmgE9gJvZ5UMWC1Qm9sw-RM8kEip9y8ZGx0JA4gYKGxjC1I7KvBQKfTGfxAUuCHn0RgMWFChSHvH1BjZ27VbnRDuQ9uZcdO91FEUlS4AqKmjJY1q8dRZvGrZYVQ6WzJ3uwYITkHg1hoaKjKTcE0MUw8KO5hJuEtNkL8bxH7GbLorUwMfgy7Zh72HC5Xx574Shfq72_mYin9Vxtg-xhrJebUC8K8qQqnpCpCp9SPVD5f5r7nXYtVkCyjniaw_SaQq24zA-Lkq1M24K00WZHkN1KfqDdU_sYFLA9Th5azdsZKfJ_afm8XLthxmoKUIKOS_lzXgmtV3jUKSVIsfslA0puW-0k2HY_IjZ7_rXP-3DCGrP9kmUz4NRc853EhWIQA2ZZEun-7cN0Iuk4q7fcEPd9bgZOC6Jj6n9GbqUDJ52XwW8ofajkmDwr0IQungil1tO4I6t12-wbkmDUYweI4ewcciEkq15G1qvNCM7h20PRzmUveO7bAJkQX_NOlQXyBqrgldoiycfkLjCUzoaJ_PEtTbW7LI83b35aIUJxXx6GCwusJkXhJVTsFtqKh61CmI5y9ZGqdYmi4xQlPjmp-sYtNeJxHopFfrir7SFhmzepPce9xNOUOOHthrhfKznJEl2IMEIpYJ6FkETo8AuTI8IbNmqyHOApePNQjmvdqF0h959lP4_Tt0p_u3i2DD5GU_MCetAdVajzjsA00s14pAa1GQnvEkQRrkKg19iiwjiBO3iiPX-ginHtvaglXplT-IEKoKJdoeW2k2RfBh2d9MztFfWD2ApTdjT3zrj1bQxyO3GhJa7wtRf9VdUpt1QihnKObWbvXCrOmvxrp0UGyy2DEerMpQV_-KwY_TE6YTmuPxrygPg_m64ENgyaal59PFXPCNhExsYtYFq6NiHyqLfTBST395pkROcua1ToA_j7tefui6IDwMRAhDE5PVB4vTLYKtGiERNfZ_mxKQHvSQk_vHwTCJCIbl6MpLsSirUnRW2KcNn2GET7GDq40fAUDg8bpqXKCI2pShiKcqnPFBUR21cvhmQhldOdO0R_DpgFSA0pQYsh3HyDC7AgJtWEMXiZiThOEpvsr3ST4AvrOVtldT1lVZu4llN6fhRpQzjXFPE96w52N7JQafb3EHOt1bG9IuPhSFXUxy17TlFu7pCQZ7QU8bom6_owB9dEEQQCZKRUy5_deAbnyS_7o7I67YZOgubJmACsmfaQLWIy0kTJ-Fnx1jF8TO9eiPNHZEnL30cVOIeJBz5CEt6vAbzk6enH4gQk2If4FiH6SWvUw-XOGqciUBDQAFEg7dsdnavEUk9I5TK6ivZy7Zzgu0awhLYFRxbrt1RyITThYogqFXpRd82xruyUbGIqnPJYyOh6Xx1rYHjFlAHEjqqK3urjj8r5mCXoWFwhWlJ5_OYkvRREH5q0_vCYWVEd89nCsA_F2H7sAD3Fs3W9t3wdD3LYYykItzXdmdUa_h5H24MrR6uXVZ0un4KmdkVRdv4aLg3VdfXENoM2uSYplv-iNrAZklkKzJzRCRLHVEElFkU-WBSqLrMbIUWJ3ZqnP2rHCwb-s4-lu4zcusalL8HFl6SJnWE_Anxm-RYRhXqKb50GFzfoBFcYfn7_o4nnLPv90ByB7saXz7-e3IS2bsEC_KIzUlj2iLjPOmAHZTZKA31K1kUsw7SVlVFcOE4JA0ZjnNozTpx5lP-hjWb3V5AgfxwV6UqhZDVQd_mlP1sbsDJKfSAVDT0RSnpia85o8tIaLY_R2wlwAxQvJ7tdIgGHFBU8tNIIYr3Z_dFscZe-JNQp6ppL4tRPJljkor7mB3MdMRqkyTMXWZt6ZqK8_tiZ140B6gSrKaSCipX93smQNRVCQ0z7XQgA7mYrZKAaOoPAZ1UOD-WIzOn4nI4fjinaZ8pVeF1W41BlyyiXpt65InAeNLdw1SO4ifD1PCmYNx-MaK3YXYQDyJQqVFMfKkK2Vm81Knabh8oKKSBndsGTSCZsAZUQ4Xl1viHCt5RoZOv_ZnM-_n7zZOHqIh-3CFitqPvz4oLU00hB9HF3fBUGneUw9BMzUQUosz1y6SCdNt345R2ou40UdaJ5mfmHPTprgfBWdaqoUclVNWxGEryBg2D_g7sscxEch4xFr-DcuzLSBMCfXmE4lFU5NfQlo1BqzsPG1ubcKhpMLbKpGDAXUY2vxBY2ai9vxiTSC0XP5Z6hpOQGS1JbZ9OCgHsnPz_6TqevxsA4YQRpCegJM50jaAZIsX6rVbHsI4RihObggFiscSv7xWSHSeNtOp3APXm0v8rReO9O58hdjR2Eblghq2kq9YrnDDjWPZrnoJb4YYHGipH8tpNhWWDUtRI_3JhpLH46h_PE_B9X8n1uzt-FrU01lSY9v6Nz9cLCrWCXALhkCmPKzQd6Pc2VSD1KvJI6Zxaf4TGh2IScvHOq3w6ttP_5C7rU06eF9AU_7Ok9mi5rTKUrOdC505_0eMZB12qehPXV6QfaSdavEDo2atIUpgnoGTidSq25t9p-pUZSSupJ5ogXx8wasil1JDk0yQM2hv5KIdqNf2AixliV0BXwovjGIecQZDsKzP4kiWw7mw-tTnBICGCg44xWIMCypitzA6KZH-H_EzOt5lJy6w2CHmmbOPWRDiFnMUgFrZPBrL6Dt64SP_ZIBABkW6ezygnk3EsvFFmhvUGmGj5-nPXwQnD3xc_VoYOmNpJumIgOQH3ikKzqRmmKzkttMOtkPRnDRX4pCOdj6UYl_nxcdFDqUAQSEYTRw1WItOIfZPip-sbVk2ixJK_rU3gNRZwaK9Mo6EU-xrbIpdSIG-tkQBpnRT8rBYdS5EQLO1sihpVMniLFYWO3_1P5p8Qoc1H7YKsmFt8hfDnbdNUrmG087ywe7RCqD_wY4JOkPH1QSysctJkh94bkxCOMk4tLPUBVULn--aZXKQVaLXW7c7kNiv3PG2Sab7QG4sdN2Prh5HtSK0T3_TgHtUpgQk-bXz8-cH_DbaecxtgzTJ4_2B0XbrjL7Ll0FCEe584uUPu6v92Pw2MtltLTj9HgopShXCtWQxi_EsCDUQFAv5mt3v73C9vhazXyvJ5hgOuV3wU5ptAYGNBgTF2tIBCIfQP-_u6cusa3RFCKXhGo1RZOeijXPFya9j_tyKKXrWj8aHeAMStKmGQaENrYBHh96jDfGfqm0IN_AZlpzbI2hiPrZG4c_4qlZhUJ4-pt9fi80wiKHqjEFfITNS-DeTudw-UdC4s9a3v0CrjYwOrcdfN8u4qBJsTWhesCEuNfboKr_AwzzMlPK6Q2-LuCRHFAnFdDPEdt5S-OmONLFjnwFfji-u3gjJmjv98AxgP6HAjlK4cSkhEwwRwMsRlIOj4hoUNu7r5ImhX5F4DJGoITG4tvwCsfpW-Hl6eU5P4zmu1zjnCbXGR9htbre1BeHI0Y1ujXKuXHWknarVoldIXb8Zzy2Q7Cx4Vq1jF5ntIluvl2PlLdgBLCD0HX65xFaWdiW0URdPc8rLyGDIM0L8ljdNHMymE-nNvE8veBrW4urf1ntsgxowmPfBHYRKBPAQJrDbkyM5EBg8i5nb7NmmQhWuNUKuPa7vmxTdG5DptYNkLTpLDSY7-bL53DTgQhsOyHXkwyHgWrOA14_2GB04JX-PIlG2DgAnRVGx88jC1TcBZw_QY6-zrQheGsSvKGScyGT8CB1cXuwA5FvEQMUpC34UX3e4N-Y8E2Ia4qwN-j2gGspNUm84LVqo7EPJTZ336TC9BhpRsAulzX8oYWpZT0hzSy3i7SWgzTIk3fvss8BeBnHpfg1M6BVtWqQJlQrnZrZxo3ny3q7IPY0Mn-RSjwyBeShqnTn20ecIj4KAx2pVmSFIgU-8hTH9DLXk2TS2yzx47-3YInWUHfzeZ3hkOA9ikHF_32a_o-NcRXkZxEpae6LMdDQstUv9ofEaF14FlP9ivogjF97c2EAVm_q8oPJ-1jH8_tYVjl7RK_gc3eWPVRDiQIAVM-1w9izogbciDNOp3CTUcz_Cn4EEyd7LiKz03iHvBV5vMqsyNL_EyPuanV9zbYS_7cyXlBPU-9qYnh-I3Hgja6HpPLeKZct493WZOLaNFrnPizS7pKAAAAT1COmwdDIWYAAcKHAda1BXWH00SxxGf7AgAAAAAEWVo")

# %% [markdown]
# An invented student's solution.

# %%
import math

import numpy as np
from scipy import integrate, stats


# %% [markdown]
# ## Expected values
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. The list `y_values` holds the values of $Y$, in the order of the columns. Try your functions on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`mean_of_y`** (1 point)
#
# Write `mean_of_y(joint, y_values)`, which returns $E[Y]$.
#
# *A function of `(joint, y_values)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def mean_of_y(joint, y_values):
    return np.sum(joint, axis=0) @ y_values


# %% [markdown]
# **`mean_of_g`** (1 point)
#
# Write `mean_of_g(joint, y_values, g)`, which returns $E[g(Y)]$ for a Python function `g` of one
# number. Use it to find $E[Y^2]$.
#
# *A function of `(joint, y_values, g)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def mean_of_g(joint, y_values, g):
    return mean_of_y(joint, [g(y) for y in y_values])


# %% [markdown]
# **`density_mean`** (1 point)
#
# Write `density_mean(density, low, high)`, which returns the mean of a continuous variable,
# to within 0.5%. The variable lies between `low` and `high`, and its `density` there is a Python function of one number.
# If `high` is `math.inf`, the density is negligible beyond 20. Try it on a decay time with density
# $2e^{-2x}$ for $x \ge 0$.
#
# *A function of `(density, low, high)`. It is called 9 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.5%.*

# %%
def density_mean(density, low, high):
    return integrate.quad(lambda x: x * density(x), low, high)[0]


# %%
check("expectation")


# %% [markdown]
# ## Spread about the mean
#
# The variance of a random variable is its expected squared distance from its own mean.

# %% [markdown]
# **`variance_of_y`** (1 point)
#
# Write `variance_of_y(joint, y_values)`, which returns $\operatorname{Var}(Y)$.
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. The list `y_values` holds the values of $Y$, in the order of the columns. Try it on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |
#
# *A function of `(joint, y_values)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def variance_of_y(joint, y_values):
    return mean_of_g(joint, y_values, lambda y: y**2) - mean_of_y(joint, y_values) ** 2


# %% [markdown]
# **`density_variance`** (1 point)
#
# Write `density_variance(density, low, high)`, which returns the variance of a continuous variable,
# to within 0.5%. The variable lies between `low` and `high`, and its `density` there is a Python function of one number.
# If `high` is `math.inf`, the density is negligible beyond 20. Try it on a decay time with density
# $2e^{-2x}$ for $x \ge 0$.
#
# *A function of `(density, low, high)`. It is called 9 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.5%.*

# %%
def density_variance(density, low, high):
    mean = density_mean(density, low, high)
    xs = np.linspace(low, 20 if high == math.inf else high, 2001)
    return integrate.trapezoid([(x - mean) ** 2 * density(x) for x in xs], xs)


# %%
check("variance")


# %% [markdown]
# ## Covariance and correlation from a table
#
# The argument `joint` is a list of rows, in which `joint[i][j]` is the probability that $X$ equals
# `x_values[i]` and $Y$ equals `y_values[j]`. Neither variable is constant. Try your functions on this
# table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`covariance_xy`** (1 point)
#
# Write `covariance_xy(joint, x_values, y_values)`, which returns the covariance of $X$ and $Y$.
#
# *A function of `(joint, x_values, y_values)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def covariance_xy(joint, x_values, y_values):
    mean_of_product = np.sum(np.outer(x_values, y_values) * joint)
    return mean_of_product - mean_of_y(np.transpose(joint), x_values) * mean_of_y(joint, y_values)


# %% [markdown]
# **`correlation_xy`** (1 point)
#
# Write `correlation_xy(joint, x_values, y_values)`, which returns their correlation coefficient.
#
# *A function of `(joint, x_values, y_values)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def correlation_xy(joint, x_values, y_values):
    variances = variance_of_y(np.transpose(joint), x_values) * variance_of_y(joint, y_values)
    return covariance_xy(joint, x_values, y_values) / math.sqrt(variances)


# %%
check("covariance-correlation")

# %% [markdown]
# ## Rules for means and variances
#
# The random variables $X$ and $Y$ are independent. $X$ has mean 2 and variance 4.
# $Y$ has mean 3 and variance 9.

# %% [markdown]
# **`e_sum`** (1 point)
#
# What is $E[X + Y]$?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
mean_x, var_x = 2, 4
mean_y, var_y = 3, 9
e_sum = mean_x + mean_y

# %% [markdown]
# **`e_scaled`** (1 point)
#
# What is $E[3X]$?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
e_scaled = 3 * mean_x

# %% [markdown]
# **`e_product`** (1 point)
#
# What is $E[XY]$?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
e_product = mean_x * mean_y

# %% [markdown]
# **`var_affine`** (1 point)
#
# What is $\operatorname{Var}(3X + 1)$?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
var_affine = 3**2 * var_x

# %% [markdown]
# **`var_sum`** (1 point)
#
# What is $\operatorname{Var}(X + Y)$?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
var_sum = var_x + var_y

# %%
check("mean-variance-rules")


# %% [markdown]
# ## A mean of means
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. The list `y_values` holds the values of $Y$, in the order of the columns. No row adds up to 0. Try your functions on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`conditional_means`** (1 point)
#
# Write `conditional_means(joint, y_values)`, which returns the list of $E[Y \mid X = x]$, one for
# each row in order.
#
# *A function of `(joint, y_values)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

# %%
def conditional_means(joint, y_values):
    return [np.average(y_values, weights=row) for row in joint]


# %% [markdown]
# **`mean_of_means`** (1 point)
#
# Write `mean_of_means(joint, y_values)`, which combines those conditional means into $E[Y]$.
#
# *A function of `(joint, y_values)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def mean_of_means(joint, y_values):
    return np.sum(joint, axis=1) @ conditional_means(joint, y_values)


# %%
check("total-expectation")


# %% [markdown]
# ## Variance within and between
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. The list `y_values` holds the values of $Y$, in the order of the columns. No row adds up to 0.
#
# Each value of $X$ gives $Y$ a conditional mean and a conditional variance, so these two are random
# variables themselves. Try your functions on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`variance_within`** (1 point)
#
# Write `variance_within(joint, y_values)`, which returns $E[\operatorname{Var}(Y \mid X)]$.
#
# *A function of `(joint, y_values)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def variance_within(joint, y_values):
    return sum(sum(row) * variance_of_y([np.divide(row, sum(row))], y_values) for row in joint)


# %% [markdown]
# **`variance_between`** (1 point)
#
# Write `variance_between(joint, y_values)`, which returns $\operatorname{Var}(E[Y \mid X])$.
#
# *A function of `(joint, y_values)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def variance_between(joint, y_values):
    return variance_of_y(np.transpose(joint), conditional_means(joint, y_values))


# %% [markdown]
# **`total_variance`** (1 point)
#
# Write `total_variance(joint, y_values)`, which returns $\operatorname{Var}(Y)$ by the law of total
# variance.
#
# *A function of `(joint, y_values)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def total_variance(joint, y_values):
    return variance_within(joint, y_values) + variance_between(joint, y_values)


# %%
check("total-variance")

# %% [markdown]
# ## Four tasks
#
# Work with probabilistic models falls into a few kinds of task. Name each of these.

# %% [markdown]
# **`known_coin_task`** (1 point)
#
# You know a coin's chance of heads, and work out how likely a run of five heads is.
#
# *One of `"estimation"` or `"probability"`.*

# %%
known_coin_task = "probability"

# %% [markdown]
# **`unknown_coin_task`** (1 point)
#
# You have a record of a coin's tosses, and work out what its chance of heads may be.
#
# *One of `"estimation"` or `"probability"`.*

# %%
unknown_coin_task = "estimation"

# %% [markdown]
# **`symptoms_task`** (1 point)
#
# From patients' records, you find out which symptoms are independent of which others.
#
# *One of `"parameter-learning"` or `"structure-learning"`.*

# %%
symptoms_task = "structure-learning"

# %% [markdown]
# **`heights_task`** (1 point)
#
# You take heights to be normal, and find the mean and variance that suit a sample best.
#
# *One of `"parameter-learning"` or `"structure-learning"`.*

# %%
heights_task = "parameter-learning"

# %%
check("inference-tasks")

# %% [markdown]
# ## Monty Hall by Bayes' rule
#
# A car is equally likely to be behind any of 3 doors, numbered from 1. You pick
# door 1. The host knows where the car is, and must open a door that is neither yours nor the
# car's. If that leaves him two doors, he tosses a fair coin. He opens door 3.

# %% [markdown]
# **`door_likelihoods`** (1 point)
#
# List $P(\text{he opens door 3} \mid \text{the car is behind door } i)$ for
# $i = 1, \dots, 3$.
#
# *A list of 3 entries. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
door_likelihoods = []
for car in (1, 2, 3):
    may_open = {2, 3} - {car}
    door_likelihoods.append((3 in may_open) / len(may_open))

# %% [markdown]
# **`p_opens_3`** (1 point)
#
# Once you had picked, but before he moved, how likely was he to open door 3?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_opens_3 = sum(likelihood / 3 for likelihood in door_likelihoods)

# %% [markdown]
# **`door_posterior`** (2 points)
#
# Now that he has opened it, list the chance that the car is behind each door, from door 1 on.
#
# *A list of 3 entries. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
door_posterior = [likelihood / 3 / p_opens_3 for likelihood in door_likelihoods]

# %% [markdown]
# **`best_move`** (1 point)
#
# You may keep your door or take the other closed one. Which gives the better chance of the car?
#
# *One of `"same"`, `"stay"` or `"switch"`.*

# %%
best_move = "switch" if door_posterior[1] > door_posterior[0] else "stay"

# %%
check("monty-hall-bayes")


# %% [markdown]
# ## Entropy of one variable
#
# The entropy of a random variable measures how unsure you are of its value. If its values have the
# probabilities $p_i$, it is $H = -\sum_i p_i \log p_i$, where $0 \log 0$ counts as 0. Give every
# entropy in bits.

# %% [markdown]
# **`entropy_bits`** (2 points)
#
# Write `entropy_bits(pmf)`, which returns the entropy of a list of probabilities that add up to 1.
# Some may be 0. Try it on [0.5, 0.25, 0.125, 0.125].
#
# *A function of `(pmf)`. It is called 12 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def entropy_bits(pmf):
    return -sum(p * math.log2(p) for p in pmf if p > 0)


# %% [markdown]
# **`uniform_entropy`** (1 point)
#
# Write `uniform_entropy(count)`, which returns the entropy of a variable with `count` equally
# likely values, for a whole number from 1 up. Try it on 4.
#
# *A function of `(count)`. It is called 8 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def uniform_entropy(count):
    return entropy_bits([1 / count] * count)


# %% [markdown]
# **`lopsided_entropy`** (1 point)
#
# What is the entropy of the probabilities [1, 0, 0, 0]?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
lopsided_entropy = entropy_bits([1, 0, 0, 0])

# %%
check("entropy")


# %% [markdown]
# ## Joint and conditional entropy
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. A cell may be 0, but no whole row or column is.
#
# The entropy of a pmf is $-\sum p \log_2 p$ bits, where $0 \log_2 0$ counts as 0. The conditional
# entropy $H(X \mid Y)$ is the entropy that you expect $X$ to have once you learn $Y$. Try your functions on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`joint_entropy`** (1 point)
#
# Write `joint_entropy(joint)`, which returns the entropy $H(X, Y)$ of the pair, in bits.
#
# *A function of `(joint)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def joint_entropy(joint):
    return stats.entropy(np.ravel(joint), base=2)


# %% [markdown]
# **`entropy_x_given_y`** (1 point)
#
# Write `entropy_x_given_y(joint)`, which returns $H(X \mid Y)$ in bits.
#
# *A function of `(joint)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def entropy_x_given_y(joint):
    return joint_entropy(joint) - entropy_bits(np.sum(joint, axis=0))


# %% [markdown]
# **`entropy_y_given_x`** (1 point)
#
# Write `entropy_y_given_x(joint)`, which returns $H(Y \mid X)$ in bits.
#
# *A function of `(joint)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def entropy_y_given_x(joint):
    return entropy_x_given_y(np.transpose(joint))


# %%
check("conditional-entropy")


# %% [markdown]
# ## The chain rule for entropy
#
# Three variables $A$, $B$ and $C$ are each 0 or 1. The argument `table` is a nested list in which
# `table[a][b][c]` is $P(A = a, B = b, C = c)$. Some entries may be 0.
#
# The entropy of a pmf is $-\sum p \log_2 p$ bits, where $0 \log_2 0$ counts as 0. A conditional
# entropy is the entropy that you expect to be left once you learn the variables after the bar.
#
# Try your functions on a day in a garden, where $A$ is 1 if it is cloudy, $B$ if the sprinkler runs,
# and $C$ if it rains: `[[[0.2, 0.05], [0.2, 0.05]], [[0.09, 0.36], [0.01, 0.04]]]`.

# %% [markdown]
# **`entropy_terms`** (2 points)
#
# Write `entropy_terms(table)`, which returns the list of $H(A)$, $H(B \mid A)$ and
# $H(C \mid A, B)$, in bits.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

# %% [markdown]
# **`entropy_of_three`** (1 point)
#
# Write `entropy_of_three(table)`, which returns the joint entropy $H(A, B, C)$ in bits.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def entropy_of_three(table):
    return joint_entropy(table)


def entropy_terms(table):
    h_a = entropy_bits(np.sum(table, axis=(1, 2)))
    h_ab = joint_entropy(np.sum(table, axis=2))
    return [h_a, h_ab - h_a, entropy_of_three(table) - h_ab]


# %%
check("entropy-chain-rule")


# %% [markdown]
# ## Mutual information
#
# The mutual information $I(X; Y)$ is how far you expect the entropy of $X$ to fall when you learn $Y$.
# The entropy of a pmf is $-\sum p \log_2 p$ bits, where $0 \log_2 0$ counts as 0.
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. Here is one.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`mutual_information`** (2 points)
#
# Write `mutual_information(joint)`, which returns $I(X; Y)$ in bits. A cell of the table `joint` may
# be 0, but no whole row or column is. Try it on the table above.
#
# *A function of `(joint)`. It is called 12 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def mutual_information(joint):
    return entropy_bits(np.sum(joint, axis=1)) - entropy_x_given_y(joint)


# %% [markdown]
# **`product_information`** (1 point)
#
# In the table above, replace each cell by its row's sum times its column's sum. What is the
# mutual information of the new table, in bits?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
example = np.array([[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]])
product_information = mutual_information(np.outer(example.sum(axis=1), example.sum(axis=0)))

# %%
check("mutual-information")

# %% [markdown]
# ## Setting up a chi-square test
#
# A poll asks a random sample of voters which party they prefer.
#
# |  | Republican | Democrat | Independent |
# | --- | --- | --- | --- |
# | **Men** | 200 | 150 | 50 |
# | **Women** | 250 | 300 | 50 |
#
# You plan a chi-square test of how sex and preference are related.

# %% [markdown]
# **`null_hypothesis`** (1 point)
#
# What does the test's null hypothesis say that sex and preference are?
#
# *One of `"dependent"` or `"independent"`.*

# %%
poll = np.array([[200, 150, 50], [250, 300, 50]])
null_hypothesis = "independent"

# %% [markdown]
# **`degrees_of_freedom`** (1 point)
#
# How many degrees of freedom does the test have?
#
# *A whole number, exactly.*

# %%
degrees_of_freedom = (poll.shape[0] - 1) * (poll.shape[1] - 1)

# %% [markdown]
# **`expected_counts`** (2 points)
#
# What count does the null hypothesis predict for each cell, if the row and column totals stay as
# they are? Give a list of rows, laid out like the table.
#
# *An array of shape 2 × 3. Give whole numbers in full, and others to 3 significant digits or more: enough to tell different values apart.*

# %%
expected_counts = np.outer(poll.sum(axis=1), poll.sum(axis=0)) / poll.sum()

# %%
check("chi-square-expected")


# %% [markdown]
# ## The chi-square statistic
#
# The argument `observed` is a table of counts of any size, as a list of rows. No row or column adds
# up to 0. Write $O$ for a cell's count, and $E$ for the count that you would expect there if rows and
# columns were independent and kept their totals. Make no continuity correction.
#
# A poll asks a random sample of voters which party they prefer.
#
# |  | Republican | Democrat | Independent |
# | --- | --- | --- | --- |
# | **Men** | 200 | 150 | 50 |
# | **Women** | 250 | 300 | 50 |
#
# Try your functions on these counts.

# %% [markdown]
# **`chi_square_terms`** (2 points)
#
# Write `chi_square_terms(observed)`, which returns each cell's $(O - E)^2 / E$, as a list of rows
# laid out like `observed`.
#
# *A function of `(observed)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full and different values kept apart.*

# %%
def chi_square_terms(observed):
    expected = stats.contingency.expected_freq(observed)
    return (observed - expected) ** 2 / expected


# %% [markdown]
# **`chi_square_statistic`** (1 point)
#
# Write `chi_square_statistic(observed)`, which returns the table's statistic $\chi^2$.
#
# *A function of `(observed)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def chi_square_statistic(observed):
    return stats.chi2_contingency(observed, correction=False).statistic


# %%
check("chi-square-statistic")

# %% [markdown]
# ## From statistic to decision
#
# A poll asks a random sample of voters which party they prefer.
#
# |  | Republican | Democrat | Independent |
# | --- | --- | --- | --- |
# | **Men** | 200 | 150 | 50 |
# | **Women** | 250 | 300 | 50 |
#
# Test whether sex and preference are independent, by Pearson's statistic
# $\chi^2 = \sum (O - E)^2 / E$. The sum runs over the cells; $O$ is a cell's count, and $E$ is the
# count that independence predicts from the row and column totals.

# %% [markdown]
# **`p_value`** (2 points)
#
# What is the test's p-value? Give three significant digits.
#
# *A probability from 0 to 1, within 1%.*

# %%
p_value = stats.chi2.sf(chi_square_statistic(poll), degrees_of_freedom)

# %% [markdown]
# **`reject_independence`** (1 point)
#
# Do you reject independence at the significance level 0.05?
#
# *Yes or no: `True` or `False`.*

# %%
reject_independence = p_value < 0.05

# %%
check("chi-square-decision")

# %% [markdown]
# ## Your progress

# %%
check("expectation-and-information")
