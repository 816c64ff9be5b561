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

use_handout("expectation-and-information", release="f0298ef7", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4VsjQ7hdAD2IiMc0K23NZCeYZ-Vr8JAqSNwvoNhEtkmUdUFXTtHrOPwFP5NiuPyEq-ka8cFjBc7FTS7vP4zjsHx-qSmrs81Yhs86ddAOthf3WmIx9bpd9w59gYfJt79bexWrlg6P2QgVGvc7kYnonETzZtLElX5ux7KqTI5vNk9y8KqWGOTDPrfzxLbOnsIQ3S1G4TrpIlA2rRvLFLIUAJoFUBSAm-y9cxAzqnfLUyWCeVTIShBh3rQvws0AArrmbeuFKaR-cy1w5xDENvAOu-9uW0Hgq5B1oHL7lKZXApKydhZsIr1d78w6Uum0scQVAwYz8xsQWKOzHz9sdhACkb4oCNMKRopip3R3Hb3Q30LzqImu4Fppb5HLwkfLIjv4IAO0fEchujdkTxSe8xYr4h3YRyQUjbE4jGJh4HBt1Y1stfRS0-EkzVOWYJWMu0o2MQ2MUDVtLKgjpnKvNz9v_q1fdbVS73D0upezgipKmkBnGvKwwslq1vhzFJLoNdsrWbrQzfHUJHH8xBJA_s6r6DGgi0KgSiHNuO96r-lbSa88Xm1PSRrniPpiPznmJ22SRakK9MxMS9IwffbsgxD8JGg4RcfQ9VKZabPqUyURtCXLvDmNbef9c1GbEUi0925M_uWWxPeevvKGryAnF01vGubmN2WN1FebcuuPFpViXwatLB04QlwykaRn2lrlL9m2SruzZfoOQ_rJmZokSqRNHif2n1-TKr6Ej7euxTEmbe13Uvp-BWXn1nAPTvH2X3nBZX_vjAwI_Mp4oyR2nXDTCF56WYDKPqGpxr1wUg2p656gMT432WSKJfrdiQNuf2yRPlR_Gv1YWL6ajeuMDn__X56zs56GZ0yH3yGGtuCuDMdj1Q4uurXfeB37d6EEbMG_X_A5BjOx8ybWTuqHQJBIoF1ygtXOTJ_mcf9Jy4Z_TcMZ-KtnM5oVb4s6wBpWX0rzcVd2DRKgp2ZQ8X-kTM8m0qDJz2DhdOxAayMI4LCfdpftjr_sZhZQXVnlWG5YFVvwM_bhq-v8zdlXjs1_XTgmnVs44sNmG0BFxAoK-EOZh3pUJ4c5uJiD9kG6Oaqfd9YH5zU1KH2AB6VVK4eOYIvGvkhbRA6Sgz8kbpIvVdLg0frDMbiDG3B3tP0my2W6_Z7qVhk7cnYkdWoYS503xgS1Lc4sCEH-Ihng0LjM9469t_P5UE2Soo6CAZRV3KkTqhJaO4Lnc2GW59UtnBLPcCLT6jM8K7DpQCwGIQLTpxYeU3pKZp93OfyuLtlYV66KvcdnhGGUVI5XLvEu86ws09BwaP_TSTM8_r9V4usBy_4_ttgEbJOsE66eFlFSBBiLIw8MoCyFBgI-LyjGgULfFMg-d7gfCh9PoTXMdQCfG3CvtkUbFyDWaC15HyaF969QbMIR5qjzQeTUVjsA7Akf7Ho9GffrvZGXbtggwXz2Cxxm9fG3DOmsZkaf1PgHGXV_fOyQKHgusc-olbzMUzPreqMKNxI9DZD8M36sbR0h2AKjwMX20Ga8tv9EHn_0qL0tNjoa0FhKAJtYkl0p02WlBH6tY_gvvDXhzH8pNDAQXgDMaGArv6qhbmilMnWUtvQFCDkIpOUlI8En99IZmONreCNG4VFTQgn1a8J6AO1pIXHHnE8Yn8g7DlKCwrETsPLCx-tGunFmi7qYJeRSItVSpNXCF5UrcS1-QnPMdhJ8O1w7Jn_u-8csdVLZcm82ZWZP6nKZQGB33ZnSJPfL06dc4FqzIH-_IRaBoraeoS6-RvnJGOWjpsMqykTdzAFjKKAzZeJ0A1toFGrVeC1bcky3pZLbLOPpEXmCGaUHuKrVLKp2ZCUwHvXkHi472ucHDs6JI7aH6tuaJ-T62G7RIuUBZoatNKEQn2E0Juzvc3dn8DEgHil-O9uaPvQk9jP1z23UgXaZRzTBfdP7xlB0ji_QyuIOy7r7aU6sYq9N1y-Dr0kVcwGpt_b7xNcbgPaXi_JKZvQ71JDZT2h8L_B5BpF7cwoZEnYC9W6g7Rn8Kp1IjzizxKJcJNDmQzNP1fWdPSVPtu9f4bjN0K3ad3Vrlkj2CHeDSA760zhmAGwes92viNgpNUrMIA31dY7Da4-O5yknI4T1-75nSwb60qTU7VJkqvxza66yZESlp2hvQVdqBH80nmdbFbuG6Yb1LIuG7FwZDYpP1_y6V3p90h7fmP4A0jV7KntmOux6ajRnzIC2LY4JIfO_9yybLTX9bXSmFiLMChPP39HE-GuB6gBBRYMh6y3bpqEmCgtXKJMJ_4tHSsjYlXuyqwyJsNVfvHUV2SM7Fc4B7SC-VtXZhJnImRXLRdUGICQWpBT_a41QzWLynLdqUE9l18ZBRGFu77la0XtLP72YopHAfNfv8NAwn73a1HbfRrcy0FJTPfRjCub85kr8h5Mgq1XDJ9uGNJGyF1Qtcm7pzwdgBWYX3n3jb7k9qXM5BnJcmyJ1g09BAbaA03POD8atjb5Q2aop3FKlxnBWXqvYaJKmAYzec35t_CamjaAkRBIspJwE9ij0CCGBVwIJdudAwZ5v8IddQI18y2k3-lwtMPiOhUH1-iSjjw9IQGxaKZXx2RaXfeZ9-tMzNft-FMEXXxDDvCT6OxWugRiYdM4xWebgMHYlx1EcUnnejVKjAYl-YyfNI_rQGF29MTztvA5pQCU1al2I0dpDmoiP_eejcr1z47sTo-3cAztiCnZoluoG0s5u5HTDvDqKs5-mHYZtn1Xneajlh2-K0bnbFY0RLsljtflmsKysGb773yRtAhBGy-5dWldXE6OJtk7pJodHO_FqtHcDDKJ8_OPwXzNFwxxiRlg5BQiL3-kkG9Qvy10rao8eUWufTuPOEHdAMUhuSq80rRuRhOThYR8WkE9J6ob7vU8vs0wc8GTZi17uWYpb9aLIA5cj3X2D9r5rH94UiOiAlipHGSQ0KOgPJgjgb9iR0-rbCcVHxyMrDeVJXdOSOh9ahUyDIWh9CGiB64v3pXulLhK5XflVNR5LMb_Z6vAZXFV1LAOJYswCEEistQpMOjbBZezeCJbL0Z-jbChVFLEk3HCWKPh_g8h-BmPKBoSaij0owp2tM7d0KKfnTWCJCfAJRUWbrqYwhu4aA3j5h6dvN5pstC1bxfCMiV0u0FEpD9-dE6J8xjegswXyYahfeijtkdmY3GB60mz3z423r3yVoYNyJpWU-yXGKrMfi-I6hObC71wHFoByqRslzjddex1voRh_agG5MQTLY8nhdQZLvpVJaYJDLn6V9YCnHiKX4BaXhS2XyFFak4UWh2j8IXe9WLgmd0Je_256lWgcF-Rxrcb1soWvO-N1WwoMW9Qpo8gMasLUD7EKoqZJoyCWbuICkWlcdr1t_3m4XESdLbFHSbilobbY2b6PbvcYLJRPZhX-9ZSR86aMZ9JS6kx-IlJrxlnj86V8Sop6qBahDAafEPw1sq-524ZY-fApkXIdPcV_WQT1B2RHpkPEBQ51RmA55gGNzJdTrZLRR0Mmd8FBkBuvG37p31JutasdSKB2EhgX7HGEJ8mooyYUj5efTJsjARhGUII_XPreRm_3v1elKlYDsQRvMdxJCya6-ERjCuaOcH6ucFUTyP66iqz2wWfvWeyNpu23kQCxMcl6mVaCo8kTTQRgR1l3Ry0-xRRmInWfnFwQgUFSiFEDWJUk7m0nVMvbnJ9iefe9hEwKIBBo_YQdRqPDME3k8Np5Ivz8XEgzFLhftzeaqvfdogHNEqzEiVCd16sc4ch7hGL_QeL5aUlQFL_UVlwykITtXPRFuq2TjTAgaz0BXDzclMvIe-zCNcmGGaytOLrTvnLVubWtg4739qAHPkbi6LJnWcFcZCslB-gZyHVFkYumZTIfKjF580qi1JgLAodq7T88auk7CIbTEMOhz4ZdtcQnGfSaeiqU04o8zX_8lLx26_lwimPLLO74B1sDbvZ5EfNbz09HGpIPSkE-9MgBofFwrIBOi6SSWWZCVVQgWJIdeModeYdpy8PqOahM8cHLfdIwRlmh3rSmxn4Td9aGzbPwEwy1kwMmS1JZKy1imWdcemIuR8ls9pa0vOiV--IEruoDex6p-baH3ETNxL6aIYh21w6aEAPG4rEcjr7o-s-7aYvaA3a0u7_TMjVy3ZU-uHc-VSVCcDNX59jZJ_mfD2z3Okvh1L4u_wEbFT22OG8ktlS3wqyK-wqs-DJ3ovrqbyhlkJWSx4O9NTEmq5mRF9RkB8l88glSb4y4UledbsOQIP2w1Eusopol8C0vQKx7UtXrcRjJX-pwxYP0ITzG4HdIVWoE7xosydX12yihL_b3MlY1Vn3UqYH9iK04IEY6loFHnt-I6RUcjWywmqMy7oqJgP581wJ1iDBp1VSTFiiYNRtzwMTYyLaQY_4_X8luGnrz4m2hldqSle-zXOnNW6BwWRImHm5QxuyYHLvCQUQFVpfj0RxlJ61Cqd3HxU3ZwT9cYaxyno02omI3FnVI3NtUq6hjxaK37Fi7Aa_apgK3zlbthPhnZuX4mwM-klrrKPySNJTyUtPGu0US_5OY1r_z5gyKiYeANWb-n2UR6WrIJL4u3Mhk7JTR0b0qX3ddbGfWFsvgFairrQKsaE-yA2F2NayZrVlJpOB5Ch-In4L71XFvCjTnKR9XXwCdFpUfc3_JJ7x4dUGEWQ5lsbMwZrbt8qSca094gQgvWJKSWvd5BW0YAD0gFAFhYvw4vdh5bf7mY8hteuQoBdI62ggJ6zmaUrXaB6ZNFY4Egz83CXVFL-l4s4FEg6LKdcVC9ZkPjbaIID9OWacxaq_6IXCzvpzfe2X6H02_hTZKbBx6-RD5hrFOwHjsovQfvhxGDBQhi_MWm3UZcU2XajqinlaBfUjmJoccXNL3pbnETnMZPLsLmYj29KmyHQOod67Qix5iGJcJ4IU4YVFbluRj82yebK6EV0DUDl0EzyKMBfnlfoH8KKZAokFCR6nJM91r9s0vTPrMqiohB34NpHNan0ecDzdK7E6gzxI87QqVC0I9iXfAzay2fB0gUQL7VexXmVnGNddeqKjuXFbnv5tRFB49d49ey2a_-aJfn4vSYs20NjeV6_vU_serH9-3v_nwYoEwdax8vDmcrgKGzGbc2D0bMCrL2z0CvkhwQw9vQvSLmNjvQoZ0YfOS-ER9tkU4UbxoY9oR0MG-vTdtA0-Nf-qLALHdaFkrBJO47ul_ugl33fTTdkT79wlIR-f1FWzdSvfYHbyvxRQDd8BNnhe4Ej8Rsw3aXXrENEf61cXdhYVW9U4C3VW4CZAwxWMTEfT5iZk0J8Ut2Wpdco2-qExYYWsZ8pS2MIz9bcqP1GjtD7MBRRyu4Gb9wIRDJWkVrzlfEhSS-vIbmGb6aj70-KrbNHCt3CinPHwdDnLeOyqzv3sOanqEzgDtHtJQGh2i4_8GmAb5_GLvApX9x8k8mY3UqXMbzW1UTcExIlvY0CVSM_Ej9s2IAFtAM40mabXKVU-PYJHQ1SrQJFfTqvegBdKCGzq3u8uJMbIYnFZTRjZT4g-dW9zeoi0VEXMatuMHK2-jK_gTVC8bQbK0VGfDy6lsbGk_19hTjyHldo7ES5AAFvp9F0hF-rbxZoF3BbqQB5x5x3UEYLG_ORZZu9Ixdqef8_EnXH5ozGSp8n80zCbS8h936s0jJEDoVhdfwjY2ZnL5gWFx9BgT1Rvl1PuoyAgCEx3_BsoNzyuIjs9bR6HnmDbf7U3tvFB4_63OXPsNUDQsedbAAAGQK06Muyx2-mp6XgX7ICo2WT_kRiFqVj1p42Hjku9YtlGPgTr1t9656pwiD2Hgo--lPvo-UPMUCRNEHcdALtV2ATNNRbralkkBSJSuB105SdSLZeRZOqJhKqeQ9NwlhXHshzgoyAgDM4-V2ChXLn7aPlR4nsh2yLLssJ3i8QMUkk6lDwaP2I2DF88_i1bkJdGvrvS0G5Viw7xfGmxsBLOiG4d7r1vGkRk52_lEizgmBDg0hzLBkXWFkWcKgTGRx3rwguffL5QDkaFZK8nZgaoQcLV4bApRo0qaKxYqDfIAXyAauHL7I2BSxDWB96cvF9fK47G7X_GwbnA3yCh1DpQDR-Et5OVO1nnbuJ3OSD4Fm0Xc8qN5YaTRrIZSnPABTLrV983jOidKo1-yY68JuLIxfUJgRxswTHpYKHThDBezp47yX0yLp8lI5xgCdml5EUvDaayHsipzSJKirZZeFNJaIqmXvYK4dAY28prifqLzkkWZR9oHDSXnuqEi1FgBnZq7hbBtyXVkZ8qAOuGxKDH50OC0BDDmMhJOJD3zbrrAaMGaj6IE90ZBcOYdZYHVzYAEsTWiQ7Hhg2wrkSw9o2sy0yrLNYp55a0Yan99EGDkRBQONrnEVMcjS_vWyLXIqJ8DJxrSVPa9Umm1qowFRuAJh-R8RvSR_bJINdcV5-qw5eaZGSvmB9Q8a2Tp5L5rcdM1PdFc3mRhM53an9AwJyQCf44kxtWysAd7rhna4zbH6e9A1dGrkCTZVoahinzSqzMGLqnFf1OOHuGCIndzVIT8gsjjE9xg5067Q0eWn5H2iRoCWGFMsaIr6qou0DffwtuhxTc62pJ0X1Ev5uJwlKK-1hasf0bPbvuGb2OAbP6eQHoYseIHKa_vWr3kefLlv7A8f7DnajHf7zxld8YUhk0ujFGAzat4wdWAdqd2NHROY6TFgWTRn7HvHfl8g1Y0NYPcNdHurrS2oSOWKczVKQpFz8OG5pjKuc_f6UxyUfV4ozZzV_p57zS_cQFymSufuDs1R52Rt_6n-vn7nWANmBopRWD_vD0Dwovp5IpqJFIDtYoAlMbP7VEP9FPV16flIAWiKaEuE6bokJAC8kfqnzrtikIEKvrmjrvTyKPVO8FLE_5JNv1K_BDtfoGxkhU7roSkkW_LkriiHp8Tx56GjWsks_Hmo1OjJXL-5UWCxMexN1pDo-7DMSCQ5D4njkxiZ6O-kmJKn2QhOi0pNtX56gfDM6CqOM9RfMBfUVOJnR1LdFDepiAHgMOe4V0_afhgwKxFHj6E2cdOJ31qOhpWUiY7AjK1nq104cta6eaI_Z8sLgaK7SE-WSzhr0PrzCYXEbbuC30J3rpxWs5RvB6gPHnA1ogHbWLl7Ebm5CapPbA21AeHG0F-ZYlsag1RUpaWQvA13m6nyWKQvzAbXiAZf-QWDbH2CCJ8bfRv1tabt1jW1m7tfUZOHCN-pFqN1AMGFZlDcXAf_4rKui7Eoasylpmo_64JWxN5xmiadCa1YNx9hgfRkV10_f8r_W91GWPdlPxigWU1ib3Q8LcpOSzVVJwAsDc-hF8T7TiaeOsTJbAC4nZEDaUuMXQO5f1iTZ84mD-iXAt3-TvuvRW7h5e0dfROSuM5WUdH_QZlazWGQum_VylWXcNJB0ZWaezfTF7XbopaEJ6u0PwwhZ6nx-y4m_Q36JHgHLvTUs5Qk1Bix6VeEKj-i8aSAVQytwxVRwj-KFvullSnafPp3CwYDDFJiaQTXiGsx23IVwZhP2S_SrUcfn7O-Q0P-GTi40ZEcE8mkJPyh16IsDfEddqeIhZ3a43DUmCkd1_u-T5OXcqZIT2h2TXviGdwfvVN8nIYg1tsFN7qLEmD4k4LRzZSMDspwdpZ_21uZQdRajodNqjowIYJ2RwFJXbJ3niEoCD1Lq4FpNW300rsVVp23W3inDBCUSTHqr78L7fDGU7HyYvojPF-WYI6atW1SPRJpg0wkKG4qaKOvp5AxidzlVzVyOsF5EVFjLgtA2r4QhaeakP7_mcntVQf6SWtIhWl6uiUgf1304mvQIR9VXJHwoYLaL0Cgt0wS23LbkmG_y9XSZA6W8p7u9DWiTItwPBpcsYzZX2fLNbppxIuZSBZOLDQWoiwqhEILmAcqc-RkgoP3rqjfZwGlVD5UhSih--oJFoTuWdkqOYnPlmGvhGp3k3_gIO4LGYjvqVw_IOBw-l7L9IhMxlFayEAJ-pe86TakdMEc6nutPV2JkkFqJC28p6Rl4rv1FKbuIIgUfujdJVJskWZuD859fIA-rCAxJB_iy_KeY0XcG1b9_e-QPw4uxyBgfuth9MI3vUrnm4nY8X3tAnSjww2J5czZlSKYx23kuNxZXalg-v9enuUXjC_yZvtMqPQtpkpxSnVqudmdLZAzANm3BmbH17A-ksU3bEAgdZOyksYkr0UDZBAcEYr_KmmD2cJdpe3tgnozHWumeXjqMw1-wJekqKB4-CuD7tte9GdWbQju0eoWfla1yj1h1WqKM5lN6L-T7etXdHcMPPEnurvsqVUN6RGa9xwvDMwGiCmwLW_xhTVkgbrcQarZpwjA0ji2nfEZAM8DysXpSb8wHEIC1iKpXl8HMALjJt0bPb0_a_95_K35lNTKwr6b_ortb2ft0OgNiFWSVcYItmws5brTELjlW1rtb29pYLWXzHwHAkCCn3qBE2ZfSszg5mpgTVbhRJ6PA8zbY7uJ7ZMLVaFP3lz_StH9IfJq7vZHKIHLZitIy4wtQQIhfwXyzB22SrG7Zh9V36bGV6LsnMUTxMB-ruHMSiCPrcnZlmz9l9dpX80O55JI_IfdSOhj2dolQPywLp6H39xfiG1_CMGZyNSu1YgWdsaprE5kfuJc4E1LtZWtMYYc7ziIUhZaOnAMaKhxHRyyLZiHfDZn_esH2oh1pr6mhXeV_HMnGrSJ-MdEfqnxsfgT3QmIDXqCE0T5SOMrKLswUJeTMYTEXLiufdRhtmNi13Yd40ux4oe4-6SWGMbjlVmyN2HTIOuXdUlsXKNIA1ywbUtX9oyBVp_PpGUPedd0-mFYcQs2cFbe07wN0jX7-YzMJ94bb0EMt1DAV02bMXz74KbaEIgA30JsYaKH3MtSYM2cjbyuOZyT1hRvKmn8XbD8yaGsKvXLXecNQEbXEoUUAY3AU_7G8AExyX-NB-1Ocy8XrmhYuN3juoV2Qrt_vDU5HRz-Y-wkijPwK-EzG0zCZ50VLv1GJZlgmQfb4blOZCJ9ZF1ITvqwoqdyGCaLnzZXJttcdAapkC1475Ks9ueVWDf9RoX60Ppbv2BN4YIYPt7gTQTmHbVDomVLJry1m8LGIYOxWxOj_Aigl5oAzdhd2dURkhrCirP4XFsy-F7USuI0inYGczrHrnETe_uJG1hoWprwAhTe8obVWPGnC9Y38l059we7KhRMzPPSjuXyLkN2qvLnvhv6Msm7eMr1_BsFa-PodiUkA5uq2wmo_tG9jEJZQtPw5mhHgsDavIpM7O-wejzxoD5Awm3swbkmdR1VJJ1tm0Q0RQKM28yOQ9h3V6IqvnniNylHe07H8ybzZGbmyXqlztJPf5zGohwuKFTeKACQYZU-4whrzDEhpFk2g9A2T4HOeWlnaJ6OzYK297p3Yw5OHn2YySOf2SaRE2t4iX4jRA1nhqrpI5oFOAzjkLz4bBdM_h7M-dof1S6GXEJ7bzTBbYq7BI-yw8HqE71dy7Ks-M13f1qZe_zA2VW6U6epKeAvSQL903EcMXq9cSS8l69qPYCrXNIFdwsr7z8D2doXI1GbqZ4P1BJIJbiXEQvT138mfq6MEPHmZhSwZ2ilhX6Co83pjbS8MeXTlSYMBph_1kkCcZ1Bk84epbF_WEUvaddqYdCXBvYzwltiv9QSFyH_Y-w-yfAe6oFTW93ZR09vEyFLiGa3fnscrXTPutisdgyqZDonU9qimWtAysfwW25InXruQzw2GRt6yanlKgwRyynnHFArxhsatje1N_LqjTfHGdGsa-DXx1a6fAS3PprkdPRlSn9bfS0-04qipiZnsTVGXiUZ1S1M4GPHwrbklSc_rFRicT9XR-iUlA3tok-BD8pjVDFcgx9a9MVpSPSCA6Xi2JjHO0mPV4j-7hWKLo-gu_OTZwcdkz3b2nvLfGWcI_xXmn226r2vqsrHQeyjwbklwDgRZk25QshC-tvqhq0rPZz1Vgnefq0k_eaifowCphQrWjtUkYN7zgireNmUlrNBQe7ydQmzhd-sM2q5Wjrc5zC5juOuo3OykwhnjmAphy-7gT7CEd-ZZR5hBoL7mfNsCj2xIzBJoC-zEMwj2rqDnMVP-eXnCIgGFQQOGKtENEiDLayyouDm8jAd7TpRofgS3oLC5Oah5U6Zi7DHrJCBumQH0PVrd4zKh4cfi4FTNF-2ZlKb-U9PkGFA_8vlcvVNonnyVy9G5XttKHbcHtHbZRcLCiXXMngim8VQRZz7lcMilT63f-BXw9XLGIZT23DeSDmeYDmFTNrFUDff2KQ4WSDUJNrFyHykhwxmfeJrE0ELbsQ99_nDlw6Ikm4T7IqCDDVeG0nyM2Anu4MtTQVAqC38J8XF-VCMY9-h1F_tggnhTboL4x1-fvqKD8jPTpHhN7JmB3RslDYaF3B1oXoiYbGs0GEMCdtcP-ofm0tshC9iYPU1LOLW4DabtpZN5RIXZZBrkRCwPOaFRPrKkylXVFN6_pnz6PnmybZ9S-tO85e1coDTq6pyMquFKJFnoRw79Fqk7rqL9iRTkH_134Lqs9btRQgsxlyHGxxnHrnCD9nxJzUK_9w7MH1_UDdZPs3VmQostXPtymRYYkZCCxBRj2gF1kaEenYGk99ltoQWoKi8lNDDSe6TYaBGncPM0wHMCqVme6G4kB4eEdCnffTLvuR9aXtxx6a1tpFdvAMyfE5l-CHpd8fCsBY-2tkGAtxN_C8gDfn9cbsnJd32MvCu78f7829wxqbsB8pUz1XMV5v8_msQ0f2Pv9xqM4BVwZwqKP2BFL2qv8zZwfdCFKlUsHYwl-EGts69aHvDee1Y_uZgY_rBVnc3A-VFt2Vvlvp1cSOzM3pu4pHxGs4w3E9HdEnhqvAXxYo4qUqsTa9dvnHOqJG13CwsoEZ4l8rGT1-D0uLMl79rbcuxYzFYh2wit5hxOICKTnSCwyj2yKxKz6e8xuztAGeOTAFfaCJvspTshJl-a6HOcQ8GtxnxO1MECp0LUqsYmyuiMUECcFZUE1IOrQOArw-CHf1u3pjQPy6vC83ufpkXOHIfPlyldZFV6QKO-HfGUc5e4VsQ2RHXhL_D6nOUQv8Hf5azHJdMxdPbJFMyyKT8xU0H3_V-YkSPV00pV3URxW2IpO-XXL_RJNGHJ396aoXYegzp8AV0cF6URKQBU134Em3YxLeeGqelU-labGevxLnjZumXoF5Aaudk6VAcbdiNua6aIwB1D2sA8nfncT_jVE_Br7bmO36x8SKqezHRo9DMT4pryKe-q6lBdQEarEeymzST8cIHmzEVTQrZDgGSuKX8B0Dmif2nGgIYIwLUWVBCfeHY_xLvsT-9f8hDBf91c_Bo8jVQ4P73iukFvSM8pEZGtArN3IddgGZDX4xKYcD95Dgb1TCaWDvsv5Y_qusjk-jFFR7Ba7Drh-0Sf5g_8L0ZXmxOLD6DH6XR6uUs3cHZylECGSjE3Ia0-ZS3u7R7UFeGckGwB6u2wPqJFwQLI38LQy1wejxvP0cSDgDRtOBIpQNuBYWoXBvkVmTgm1nD3PfpQ8rsiCluGk91z_jVkE-yC4w0JfcRyR2A2Uy2kgOoejSX00S9KACi3mSKLtIaOG6-8OJZdPnBgrWcBz64gESMG-5eelTce--14C8nmMb8SXhRVIZK37gp4yaV4FoCxGlLIE1HS1rpETeldP8oddhYfxPs0zVCRBjbFJXbD0gbc1L9cfHVkvL1LQUldhoQmkiuBWOj59hmLTO8jqHaTKKt7cMZFuO8bybFXxpC08qWQIXe1hIAOkc0axzGkk2Luw-rSQxyrJ-7le4A1gOGPtyWORTEjaYj2zrPw6qF5z_hkQGcK5LoNUNP5slME7w-rGsAZE-aCEC_sHeiWQ8TnV5XLkeSInN-yNlfRsqhBoF4OSjbIjA0NrfM8Y20-AHJrUnsTQx6j1n3HK07CH-TIhv95Top5mNcdSAuCwrDsjCbpgT2x4yWX1Z4f2OgYTi760_amvOrM7lOO5Vm7wMdMEWUvs24P9gaeVNtCkhNZNuNvU0j5w4V1uqqgOVJHkar7dbAdNXhc6jzwGXy8RTVsdLUaExKyK0bPR24vD7cHcu1TnaLn9If8xULxbpUi0mTIgsihS9es5wXGgENsE5TzZ3KR9EZFKpM5nwUooSzuETy0yVx_MLxA26jyPdJWn06-xbqwuTLMOw2TVtlswYNOBH648-ON7knh1rQrlxrXKJmWArOCrYuwCoTwQLfxDFi2LmegYHHvnRYO24fkFg3HV23uOLTVS0r4Y7g5adlVfO3P9BnJDxQG7c6Oa51B5OHdzx-zsDpEvpqT-jZWdNEhMFNOfiQBUDXu_DK8Vxr7uFk4gaeeR2iboevBsA9snqRCBDeWnBsLZhmZc42XtGmip86Kq4ZYeJ-tixu65oOVFE6Y3g6T_tqfILrNxLBzcBMvAE9LWbwH3czKlgkT7QtBFsYjvmiSOjxoZY7NyXRJn56ndVw-4YZ3qfM2Dru__9T021cmkYSi5UwD4t2Q_dzJLyriJ-CE_GUB1LD7mPEGSUJjaKmL7gu7oaOjoCb4Z58zlqkVcbQ9CflJliEsl_A0-HUo4ZRi-_L1EDCQikq2WoO1jVKn8a9RP1ML0IiL_45W676IQJ5_c0gPfHKERQdhTsSSnmWhPBcgvF1-BEzrx9BFqel8uqm4tWL0NWI_pgQdwyAB3pv88RieX5kIUrwgpi8U5WzBjFPxyv5Fp6wDEzgPsXA2Lmd_IFtkCIghleuOskBolAqcUEm6qXKKm2qv9C3wFqhIXRfyGVngE2GG8RZBbS4HY-q0IoSZPDbOYqHerLpZ4c1KVEsQS99XYy_WC5wTSgAk0MUdhXXqw9vlOXIi3jBx2XVzGZxkzEd01lrAL02r7B8Br72XNLia6e55kwVieHqPgQ4YAz1ALF7t4tweXeLPINqxs8ukJwCdpzocv1Dlgwsq5gfR56YBYvavNJS06o-aZwjAjxrVjEw6eX9tG6W1NKE0K_2pCoQfnTWm6M_xWMZchqTXnQKhTpNl1AkOFpMAOle9YtuG5YoLdi41zDmEBZi-Jgof8jyHL8XzyMs-G7cgmdhg0bpCnqzjrFkYG-rn7KmFZq9U37QVxXufk8fkz91X66Ya0SPXeib_g8XAbsBSZoer5dWVjc7RlBX_yH-JepVi_KMLbgvLTXxNanFU7b6RwR_jmatMVTwtB5v4ycsVxcvcT7j7_uTXL1x_h2vwZjM_lhRGXdPslyE88luN1xOytG76ExaAlsYo9xDtByLYIw-sFUcJt11uWP8dZNvVpjagoFQhqkEgYzsS9BYthaCdIsbhd5FC7Mpi0JN0--SMswvzjtXClr1X--QoSJbm5FbOCzCvip8akZRZBl-_5PdhbUXmzpmw7DILpXNSozUi1Lu840sZkdUOScN2KLlWaS7Gk6avniy8pXDJtNYESxt7hr_3CJ7dDbFQK1NDWQGvuQ8eBnPZVkYuysvbrJWl-VTFtDKWG6GVWKGE1dxpsjT3Ws9xrkewdAKDvQiMEzs7GzXzahLbGqJAFWrKYjavyc4G_bgPH0uWz7Y_1ApQZSUbleAyd7jVBTW32Szij6wYwoRh3PEcafanNfXMPlFvwiU9VJMnCKn45QrNQf-3-0By5xL040ntUmPvP4ugM9zk_buP8H3MenAF6XhFbExvIzJveOVNRUMCSJe3bhB0bw1qeo2CXTrUpWuKX1P4zbxNGjmzbLFczB0lSwVocdsucOlqlbrhotnIHs-fSKbFM-clscqEPGpIHUnP9s7OFY6VjymItTG6YCT5tztj2LjYAPVEKYA2mpaQ9cVtwb7SeaAR5cTf8NFCz1OnZ8n4r2_6n4bpIHse7KDFgkygUS7AMwCs4_5_2t4KyNvi_KzOkaDei-vNaQEFBWJPRZxUYn_hASpLDO8VDBNyj3bv-bTgWOX8JzKF9AsVj53OZEzqUNoYm5mhfVWNWGkCJ9ZMPjoKzdKa63ZblHTKbU_2dAQqqb0yDv2t2KhlN9xeW2iGOPFr-okyfhJWYyhtWm5zULXipUrjyNIVPkfaaD6rZSj4BKKIkj9Q3ymDTuY6WjB-8fHkThNcP3K_T_lVx9KxG_XDApn4uAAYnkoCiv8smD2bNgQDgel5-jdIONeP2Guqish9nchijOY3knk2shdnjG5-1B7h2e63d62JLr7HyKd7s_YkwgUiLk8RthGhdhad5wkMPZm4goJGljUjQkKU_QHhRz1RrCbiayEGcBYqFWoofCDHc-v2bBOWJgCdDL3-50cPRjYDBbMVynHWAjKCkLC4EdnpC8X5Azl-l5LKPdpI8w-Y6U1l_e6-8ejhJGvnBc5MVAPjlNnZ91inEK2mFY4o86hZRNAjGi8u56RFBuGNlEQMYKPxYYoBORsxWRINrrYajvk-5bsafJN8gvKi6v0qzVLnAgaSqIV7uCtBuYhXFrKgT-SZFUcyNVDY5KzAs-pXwHGTE-BAEe57Y3V1m8Ft1mBwlKYICE7aBDsceQQiQAnoRhhd2JnSbGQkDEeVYVluoHg8tBkx5THmt8L7UupSyU7RvfevDiX_7eBmf1VT2F1bxssf18vFz5R2JDEZoF7hspf9fp_bwNiERNcU8ZLAO-12BuhhVYMfYRAPKv85rjLsiQLWZzLUZiOftPBlruEsU3pNud6TvQexuHlR01YTRFsSS0wSDjSp5n1POtoHBlD2B_le5QTxTN7N7ITqYRoNFPfAie11S6Hm7rShu9UykHP3nkVDhrwURhC5gp0HKfuzHEokZ1HDTcb6Jo7pT5zdu8ipyeXC8Zd9XXhAYU_d3oretVo1RjkG-06_27sfy56KbpJVcYiQzZa83uD5u0CtjmMb9beeS3gzOO-Rzxbl1asRylSpnH_C-V0YQLYSDNXhUH2zo-GUqc6JijZ3rFUBHv63DxflntvAJ0MSZ3QGY4z7cToyiKDt6tEUKyb_ptWXatDsGIeAYbwhP9PQhZERcws5X1giY72TEw_5kTK-8Wy_xqysnSt6EVfRWPi7tiA-_4Y-2R9R81qxUYkvxoU75BDxN4gAdfWC-JWE4KPplhrMP9FpwjqglBABAYS_UpFafB1NNVtNeVZrtHM5NLc7nIIWIBboE1dS4RE1QiP12A_WwKyUqNQ8I1QmsffDRPjGwbbl7OGutGYrk3UriXIzFnT1IzrcHFO53XS63VHFKh6GcaWJZTcP77YgAYfgPC6KlfMWZzfsmf2dHaN62OucugkpJk8wtH4g1_RULCCUJgfi27mtzFPyRIUzToV86kQIhwjDdktFuHQk_SBIgETQKsAqjMogjFmYwWWM7-AyLy3aEORM7Ewfa94HYboUyjnCmqQH2UXFzq7kN2ggj_-C1h7zYIq4F5-q1uMfOOZoztiwUuOO7fRDCiyqyzJJ2_Hj7XW11coJ8Kyb2YqzD-_JgkceLsHqXSkUUQcW65Lupf0bD4GMEP_hR-AynYPP2PwQ-Qv2oii1-fy9Wza09b1N3K4M2RMJSRyS3ihVliYbbUdTl313nlNFckhwvrN3qD88SUJ72ScrkQVWpVta1l5SMDb26t7c8hvBWJi-BCPoANLV1WRUMSNl3yaJiCt5WRFKVFSXIQfQf__Ym5pOYdBO_dbc2TpZiE_JTjxWNqclnqI0XUBCZsq-YPLZyQjWdiunzVSv7uBcTjaeUQoEE0DEf7_rgty_LNj3WPpVwiSOzaIFshD94i_0rbuquBiBSewGLREsKkGqsGFk_xo37n7bw9XpkMRxcpSSRWYg8tHS1wNhU0EJndO0ZVLNUX4AlexjkD7l90CWjKIubKSDkVkN3SrkkeUNA1UHnmThB89TeiVoVjMtfqnbE3lXZvZ9PQNp6QjpKSfhRh-nsA97vZRrDrbxZAkBLbowwv0AJzDrO-fX1fMtSXe2dqviTG1tPyjzcl24AA-w3iGtenrhwd7KKqL8bRG9gq1sOUUId9sVPwurGRpf4iP70GkdK_GQoCOj6PUVM9evGlRklH_1XZ5EJyeHfQcXcyEDI4KEXe89R1nncL-frdpH4q9NFxlM8zXmdFDHlWlZ2HVgRjAb1-IRHYhiGSn3lc8BjZUFgodKN8Ql97_cMsnshns-aUu60fa3LKOmQmr4B9D4kxiT7bnwaqV5HAwBhyJVVzWPgC3JOc5b3JRSqAa-DZNHwHrsU9uy3nowR1W5HgPssRVkqc3dE3UTeTdCARXYMSItdXjvWtEqcjtmkHQdoD23iBQ4GfjFwyj_8keb_le7R0YdTgPaW7JfPhl92HSYdd_hrHCY_-1ZVDuDB3pbVR3qBmr0AkC6MC9HPXv4IJ7Ufpo4Ylm0Hu_yEfUF5OxpUnSVq-QQU7SygkpciF3bVcdhlAe5eYsjcW-wLYp4AL0Uo6idnX2v0VepPndzLdxzoHnQwKQG2GwrDX3l-fK2NIMZSDprEc3BtLM93D89yFMtanB-por7HiRuaEsy-51LPktwJSkpKpsKOOmobfVWlJ5wEcUEQRAigv118BSdGiQL-KgSzikQJ-dHvSR-gUwKbg9i1bg_jEBBbWjxqBblaNw9kphSvTImzmu9Sd18gT5g5ANhWhzkQWYy14_NUvtHYWV1lEXkS15p2Vm83KamRSQC3HU6CzK3oi0iaaW9wKFrJ3Hj4zFZVZoAAOVc1M_FYSwZpTKN6rUcRIfOiyhkUQo4Oa8J17jN7UjeTehe6VmtJpY7ObqrpHQ-NJQ0uvZruubpIL33gd6Gqdi5UuNyrec1hMvZ9ST3vAJO187NzkZ5RyInAa1UDewlzd3TUTmmazoIjFcceZZBkjb7dtcOOaNBm4XyFuKiEnkJuaQyQ0kHgo4sJ1cacRT0GdYr00PLyUTQKHzqrlnONTPoIOGutFRjHXBzTLgUTH9tQQDIsVzmEWaXwFClj-4knrL9sh2c8ah5HrWgir7WFSH6o_A-iPoLgQbl_jB9DDnZaCGyyNTyNOSKryA-RnE8IqKiqi_8s6tyMnHwQ--8VnurI_IidwRBzRT4KhDhbewwi78iCGzdmYkTNO3KKYu1M1V94A7QWtVVaziSn3ZOtEeJKyc5itpcOnx1PjLp8K8EfViV3BIG59AzleoCjhCGohBwtr4tUL7zeW_Wc3OCec2PD2hx74BsCknWC3SHliRCVFDVfuKKKbetS-prbev_k8Sw812U9Dg_JbsVdfT0OrVw8IaUBfKVZ-_5OSEl7tFLmdHTq9EmlHBpdPzM98bLdUNCZj7NAKJxm8gNQWflI7M-vxCfoztlV5HurXBz2vBCXrjntAovrlnkgK2ArKdRvTyfY4oX9MWExLsF9hT_h8rXPsETNIM1OTN_eQ7ZawntM6YQnVxrXEaOOCETRwLem9JPiImjaNcRggZpCM6PtYZ5lfp6omaz-bYDMxQLW2hVNj5pYII6M96N1UMV0YYMAex07Vzx0s24zbKrXSOi6ucTVYXHK89W6Bm7TuGnGZxwXEIZOcZhQpExU9HdTHvJZU2cTUTIneG68ZhwbNNhi0Yn5D7CnQ7cdzbeUMJE3BivqNSrFIThAbaCDj36q7e7SMzKCfftIeyOMfhQ6kMI7_v-dgWMqJzai1Lia85krRIQUKb-vN-FIydWzk4KVxlTT4yvz4mVJsaHyD6PwdgLsB3xAC66x0MUlpMIdsnE3LYiO732eim838vCVweTTi-Af4AcaR51pcPIf_sjXtUWuHlMi1SPkwUCv3IZ1K8GrNmdtzchVvs-L4vPjUZPlZWHpQtZgVo4xJVXtNfCTRUaOUedi38sPNtukH0J9WdISn3QR1OEMkTHQb92Ie0Yl6l1lSH-nW8WJBkEe7zveNFfzG7ntsydafMXZ6FrZRdHerjg--LcoSjuHakFC6FyR9CK9PZqmIHCPbyRWg7L3UY5VRjD5y68i1ptpsMaNmEWunsURbHqYrgFY-i0g0CZ_SQHtshPU9RM6s7i1jpp98TugQnbAy8Jww12y7Y3DGi2vYQ8-Iiz3mpFQxA9B7sug5bDFUvnAE54myHIoidnFGeSh6h3HKH-iAdyLO1m9DL4GiTYoFERVv8IVXkXdTkwsOknTe8Gw1uFmxVtde1jpW2Mt_QJLwBVbZz2PAXO_jpOY6JYw1vqHzww96HyhNmiENwz0HcZimCpr2GWIIdOS0Dw74QaWoLONCED4N-ngXWosoTal4NZ0YfjYrDSOTAzEgYyZmDSRsjfXnco99OqRc2L_RxASxL3y8hNiA7X47CYZQ-bZcMJjcn4YPc9snBeilsmIXIYZVX0SNStmnOp60vn8STrQ5FwZ3HgWSCkLrfO6AFYKJcmFXunHER4iN-ccuvAJYizZTNOpu6l8cFUNS8RS0zhfyhSb4i0Gn2bFyOX-L36pX2MpGCACCWgrLol0_TyqipFz0bF7-JRugOPpEK84vYsGamkgsdz7gSv3zAsRimlS07foxRNkblFAztf2Uj69EaTY_x5CnNfD1vRPaZr22Ivq4U_GSk8037gYvVuIsR3Z5ZkEqob5tvBmWIhMIlRT8OCrnGAePSZQctjMiCax5NBgyql86-RDockXT4cDuCsnklBTmD0vhsXHgPQ52T9hrUFrer1nRA1MXT4V50XjJh44_5qPfRz7dz6l7CvufwMak0-VlBZ1gRqsR1yERQbio2jJ6laBIdz8me5SC0iRVMomfqtAlN0qb_KrX0tNFd1DyPqb6Svl0CGxssy4VhMBwKw0_0ZWppsVkYzfyeShv27BSFv0z4itdIyTKfvtz2RJ4CcSWJYUne4-k52XvnaSwPk_Uq2unBZQWcEojy9uP3Qk03gNQpb0tIJpelv5yRiQXX7laC226mieD_UqE_j2CpfopjRpuzxODc2FUrIUyU7PE8uQbn9RJthiT1nbxk3ClEWyGH6ZjRI2Vl90fKE5TIImkVykl6dfcSTIFChHU2rm_fp6Q_t_rXxUvJgNFv7EffQL70D1PNYSmL2CXHw1dLtdVbRWKpRGhsjop9H-QYdUDZ1QALKIaENjW4-8fCZTbi4pm7_DcN6-5hvIq-EuK4hjmcftUnXhNRzIBaQKz_ltEJMVJGv5Wt0JTeh5d3IFFIHWkVNg824qsWGKYiQ_4aZv8C9hzGmLNUIwjPh3csJymrzSkFI4YKT8VwtbFx6ebrb_qtR59w_eYAEG6NWjpe-d60pLIzH-Y3D419e-q2stI7NtzvvbnQwK63BBRCoV7Pi2CI0ilRTLVAEsEIvY4ztJArftN20Lxkw6u3BanGW2HQ0X58UqOB3e0UxNd4WhLV04sXEal_wSeu5VIm916ayTt6-303Da4S6ceDcaKrDqQOU692UOw46q_einuS5IpBZoC5xC4zNUtAvp1Bb2uL0RAJlw9iuUhjB3BLYYu-nSSnEP0QildrQfI4tbKAlXJxNq_NOl-d7zz4dTR5PQPeWLvQMNoQHhRg0BatZvBxJiknEVEVQ7fA5HvVs9MdfLxF06A_XTEDp_ArVVKsUEMAtsyDTnbjZOwXhl2kuGrHl0LgzCcOi8Ps7kYZdKNgvxVP_INNsycelLkL5KFG1omLBFfio1kVGu-Rlqu6BfsvfkOHEAA5qMd_chL6kn4wiU72zSZJvUFbB7cMS63xZt8AWuhCfAYzCwLcFTcDvs_9z2IZVH8VLm98PFkNaFRGl_VSYo_Yzza1K8F4mrrzkxEQkdF-cbgg3K-_akkps1JwpzCj-2RNizn3T2SvM1kDl0KACbcuaNCmvgVwNbbVVPUfcZoIJnkfaEt56qeiYwNldzF4NAtT1PJkT1UVbWEXpQtjOUvp1duCf1KMW3RhTKm5Gz0va811ZYL7BGneBJtjLLF1LCnlso2AjrRWSRop-WsNMkh05fF4bW9bv6-t1nIQdaaGRaZ49XmiSuJmJpwxzOShzqkWd1fstpQmhdMjJW5uByaCaue1BorQrm9hCa4yamCNmMzSfWLnE1OiT2DYb7SE6AeHnllRk6npjx0baSNDjcHBnRrca6IfdzcUIhZGC6LzEZEIf8qOJNWogDigjzX0_2dKluZi4p6RNj198wfm7e-HUDYVOVI4twcVXwFNoiSyQrXPgtTyNw2enjAFlMHDK4pyDl1E1nWsh1hCjfHttxjCRHjA1Vdm6wBX_p6jFPyDOv8hrdixfJf01cmemB_s9kaN1y38GNae3epTPS5zsP7CudIRlYKiOMtooJ36cPjRWxLQKEhHBFGh0WG8rQZGurHpmY_q4z6DXuoim5zpDIoVNMDeKE7j6gohEcMpyPBVAQKJKDl9KHIDFBHqe4FzBX7KIlUb9yxpaRCXVa66xI1x9dG20rXc3tBN7EJpz3tSSV20XMK3fYCNMaT441Imq-TefXmDrQ7LihkEXbM3rBtxAwuD01gtmj3NRasmZO_CjuJfZHg6iIOHdtmS4ZnvTR_k01_SbJ21RDPdKjy4qeZ_kXIz26bK78eWOxgQlkLe1QrzJdwi1Tz4ascGQ8sGeR8N4nOyeb9kmPgzrfDyHg0ue2O72lJndr5K_mZcIW-8YZUFSS9DtwLrdyroh03cazsZZRGxsB_5CNSNwTqcsUCJ1-0kYKLAWiob55Bkk0igIn91MNDTz2w0Fe4FUggXVz_52frjyn42hvL86Mp5Ff9be-GraVwLilQTaeyZ-c7A3Q1JB55bsF8uAmexbSHKFb3H59inRDNl5coQ3oP-e-me_2oxEDL_TW2rYuIMYlw5tFfuQPFG_QLw57ueswVN40AV2QFyPFalKLvIlySVa7cohaJSOy5oKczaIbnfBRwuLmg1whb15Sv5nbxFSmagnCsQcbwOfbVrzvdY4L0JNZ1L5aoY1lei0WDRgc6MHiG8wnKYaNY1RknwzU6zctrvx89q8Wk4SlNM5QaBbQOUBpYSfe-MAIClg9Y8y0h22aZoIepsQKiflMpMVNYsJKJ6KAtKxQPnkEejihL2blkNCqOce8O-XzwRpGdhL5NV1lst1QNQAXC7c9dmZQfcH9pjzq-rO_dyWMZtLzGbg9-r9s9fvnMc_8ElNv3KjdO-mgPCSWAEvgEUU3LJOKapXmqy_7XZRvtMO6X5Qqk4alxdF2-YZcXOCcVMhAmfdVSv9DDJdp_mJtqaaLuciab3GoK9DskQk6lCElEmJFzZfm6hHB6hR0fKVt7_tdbdUjW9pi1hFOjgsMJ7f6Jzjly8a2LXKBnIfT-50LR1xE_UCi8ur2sRgg5GOQ7BIJHwu2-tUpyWU5z_qZA1Y2lTI02_1J_3r34WagdIQYJ-kFXUbF_WIflBRt0Sf0ypA6TfamjlPnjNcmG0jePdS90VW7RCU5HvvH6CEPIfeD0ToNmikNf3b9s6Q2IvusI_8scUUQnx5S0Eo1kPfgsoW-YIxhsVxzgc1QHNuVKKRfzoBGMv8auYCcFK-NYyhIWXt-KtcPt7NgS3ljj09GEKdzkUyGmgyq3vz-5E38a7MK4NglCawLOkE-k9mlqBdeS59apeL4Ulq_BAXCHpuxaGxy0I2KpOv6r1nJDprPCin67yOzfCQr1BVTdV1C0YuxEXifWCSz2VPwLJp-00uegympkpdZY4_hq6BIxtmW-HmCyDltLpGuiE4Kk7QreywA9Vr3muWQZjG8OBPd62kpThhjM5qzKxQvaKXpbyX7IFMuFDrWKL9sIIOM6y6rkafPTGDAY-39EpNsEhZSgjLStYMwelu286kuC7gdNHEC3YT-JIJ2i-5ompPeMf4D2QmGqY4LTNP1J05w8e6nYksdnzSMibQ_3muDRJmnvph4kdjkP7ziR-tK5mqQHCx69U9uEqPMjlcdPDs5RaJJJHK5PqLTFGF8fyQXrTM69NAO9OOPw9qOIwtYeQndI38OI1rOhCPlc4k9Es0eR9f-Z7fhvJIiRP7vqw_TzX6rrYFjuss-5d55OaGdS5jnp_1WZRfCengKWzXxSf8RmYbb8J8ff8KFMQWj8aOUp1Onlzygb2CsdlQvYwL12kq95jFMFT8tDMzLhimVQbGHF8F91j4i2i-D2RoTMUgK6pZSStgZTPzlK4PFWCKJ-c7r1kP9hDzjzV5BOE0uX8IbPTdlQxkuL25XIgy3DqQStkHh6_MVoXXpC82nfQJzLenDLXK0JAzMoLc1DICpHUMMwzPtaaHlwo-JkQYTenNJDPvmLchkn83hsEhGHtD6I3hSfl1kp8Si0fX5kSi6rlHmL0k-o2UCPt1UxlU6dBEQ2cwR8KcXTx0QqRFc_fWHEGKOz3i3FkU8hgcL3egKKn4xndRelIOZSci9j_VmiryuzT7CTKyRAWRXL2XWgIKXm7F3bgoRlvKqrRYYXNNtOzfwod_b7G2zd1zfzoK1OO_Yz7fXz2YCdoXlkSlIvI5DNFPAwutrlFgpCp_GmVjiOe0LlPj7_At1dzNwzlyuJ-MKbvKO8iVE3medQo-g_Vtts-bq1uVngc3yvv8TwujWCP3ppORphCXEeXPnx6TkvsJ2dggmN4CiZy_wsWur7fnngpRsvApGuwvUmoq7MIqbGA8fkeXjRQQgAeAi3AajVl7iMg1ziO8D4EFjl2XTCF1ePs_5g6jOSwbTgvHVrlbXMiTQ4H2wsZ9atMUYdvGMJU0NxnnIaX_yXAPHIOUVdCirqnht7V1XBZAOKWUSM81LWuA8XtNxhRNdG2VmMV7HFj70qgCdMkoJBLn8vHAoE8GOKW5Ddmoi2n2WVNpiaeJV2uijojQj0SJ8aj30i4iQ4m15GaJTyI0ZmGnB7hChyiSxXtpdadyCu_KpJV1L-BVE1TK1orGKSZfsnrZzgOSlJ0D0QtXCw-NagYoqCF0nsfEpTQCPomYdlcDJUfczgXo6lKKFZkS2NfsxSCwIWFuqrQ5C-GzIYMmBfwdb29ZajtsbfvseiA2McWNIFWhMabwG51k-ypA4fqPB7toNhEt-OYFE2pkHPOqB35LdPF5SWtUGTEYeTlhNtzWILcecln7TnyBS5THWi7H-Ii8Ypu0GmamBoy_q3EbYHdDdg3yHGac2lc-jPTTt9y89jk53zEApF6W0CmDW0oVPoRYm_1oBVLgSzmaXokvXqiQvqT1yKldFXvO4qKu9if9D1Ocv4BQ2v_IlQwNiL52dKTOTZb4HZ-YchkidswLSpe5nTRV0tKNm_rE3w9AdoDe4lS6uYmqogw_hhddP5HmIoQqqFhpdVozRaueLEd8SzCKxUHd7S9rrQrGYxAGqnwfX72gCcAAHUhwGktgUOiQTtscRn-wIAAAAABFla")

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
# *A function of `(joint, y_values)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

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
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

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
# *A function of `(observed)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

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
