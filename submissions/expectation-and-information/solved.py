# %% [markdown]
# # Expectation and information
#
# 15 exercises, 49 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("expectation-and-information", release="5cafc962", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4UurQx5dAD2IiMc0K23NZCeYZ-Vr8JAqSNwvoNhEtkmUdUFXTtHrOPwFP5NiuPyEq-ka8cFjBc7FTS7vP4zjsHx-qSmrs81Yhs86ddAOthf3WmIx9bpd9w59gYfJt79bexWrlg6P2QgVGvc7kYnonETzZtLElX5ux7KqTI5vNk9y8KqWGOTDPrfzxLbOnsIQ3S1G4TrpIlA2rRvLFLIUAJoFUBSAm-y9cxAzqnfLUyWCeVTIShBh3rQvws0AArrmbeuFKaR-cy1w5xDENvAOu-9uW0Hgq5B1oHL7lKZXApKydhZsIr1d78w6Uum0scQVAwYz8xsQWKOzHz9sdhACkb4oCNMKRopip3R3Hb3Q30LzqImu4Fppb5HLwkfLIjv4IAO0fEchujdkTxSe8xYr4h3YRyQUjbE4jGJh4HBt1Y1stfRS0-EkzVOWYJWMu0o2MQ2MUDVtLKgjpnKvNz9v_q1fdbVS73D0upezgipKmkBnGvKwwslq1vhzFJLoNdsrWbrQzfHUJHH8xBJA_s6r6DGgi0KgSiHNuO96r-lbSa88Xm1PSRrniPpiPznmJ22SRakK9MxMS9IwffbsgxD8JGg4RcfQ9VKZabPqUyURtCXLvDmNbef9c1GbEUi0925M_uWWxPeevvKGryAnF01vGubmN2WN1FebcuuPFpViXwatLB04QlwykaRn2lrlL9m2SruzZfoOQ_rJmZokSqRNHif2n1-TKr6Ej7euxTEmbe13Uvp-BWXn1nAPTvH2X3nBZX_vjAwI_Mp4oyR2nXDTCF56WYDKPqGpxr1wUg2p656gMT432WSKJfrdiQNuf2yRPlR_Gv1YWL6ajeuMDn__X56zs56GZ0yH3yGGtuCuDMdj1Q4uurXfeB37d6EEbMG_X_A5BjOx8ybWTuqHQJBIoF1ygtXOTJ_mcf9Jy4Z_TcMZ-KtnM5oVb4s6wBpWX0rzcVd2DRKgp2ZQ8X-kTM8m0qDJz2DhdOxAayMI4LCfdpftjr_sZhZQXVnjoZH9JtVinWG6l9fQbm-47PaotumiDFRxpOb5Shw3dpH1Lkat9qjXwCIe_JIYVVV3p1uhyGd_MrY56oRfR0e10q9EJ7Z4J3Gi__yOSCwiu14_CZEwRGCRWaXpOfRNpR1CWQ4zOsB5EN9mad9Zg_tgIw-xBaYkFu3WaIynB37HXm_MEYFUUkM9NIvtsN5LCfAQgX0GuQuwkL8o5y9rgXywzV3SowPsUM77byfDwF8jEPTC3K4N33Vz8DjcYYMZeqiJ1v0bzV80QjHo0TGTZqS-3qRbBWppskvb13h1FkwM_YDcUW4G9iF97lmGa4NHW7sTlVBt06t8LYTCQN8sXTOJIx8xcMsZaHn1895CTVV2WfFLzkQ_92OTmUK0mhj9aMQX84HDWm-_7mmjJMgqgcde4YPgBh3Xs_2lXHmqAsH6G0L29axlelGwvc48nfiUUcdXSdjorWm8KZadNvBoi0YGQYuJt6fwxYpYre8ulrLR0A1rFglhXx0G7UyejcrEnf2ginHIVED75TOku3JybOs9C0MGrcDm4pUmOHqo741gRrYOPRzN5s7gjWl2aKKNK83Pe9Pz97m9H8k6chqAU81AWE3Y5o663mwQYBI-780zg-D_7hzYLJS8anQK9VafBdbyPB21Cl1X8t_s38I-NVtg6PGNUxMuBG9PiiZyaChqb7tQp3vAHyB9P8LBkiScePe0laHSpkBrnNbjl_J0J2CvBMGE9YZd65cwxuhy6NSsrNRfEnx44B3cFS4sjvQTfhCMKxYgvGcAwU3bFWFWGVG_3WRlNWvAGTNEuhPBu601MjuNrKwF7_PVBhwxQ-ERzoNuwcb7QEqc1LeIZu2MXtLRVFcDTBsGtRADw9RBWK3zTfX7tGvFb4tq_uy8DZuun5gnQGCr0W1jb7_pUF1fchH_ivaXoVckxB8Y_omUtBkKUaJsXZ_NpeYI27Hcb08fZVUYwWhWQS1LOQ2G-bTHdux5tGbnun_CyRShl0UO2B9qmnmcGmaJvt0D3Xbfk58HmzqrO_J8bsHryNFW0qUwEN5uspI7NGQHr-7B8Xv5CKKOc_c0BoOGVFjZ50Nu7NCcL5oVlfwGHQAsfPp5QNQCXctZZxnhCEuYY1KqQTkmrXZ5XBYmsgPo4qxTdUoXURTFbLEjq0AZZMCtrVf1iV4a1WvBX5AXeosT_faAW-aCegqmlvmGbC1RK1PCaxttL0EPROBvjeYiIJsLhmoeh1DSgvhtx3ZAqd_R-_E88FOGmO2oSgpU_caRHbWICoApNBKI0nvMZ1FYxd8Q81cebu34tCEiR0hKsAnvIGQQDmA4rt82zhcrZR8g_jNUGhUjYC5Uxvr9wXqzm7oyg2LbV3F8oXokzEPBislm17O8csHLizPES4SjOWxsTmkq94I0NNxHFjFGxoQWmyLdm6UsERjTS1zVgxr2Pw1_GNj7D7YWo0ho9iujfs0zkwHo_LzB3Aw3lGSKH-pLS_dl7YdJTlxYmFwOqiUqp6NRNP1Sc4Rd-a_8SEx6YyW5jVIAuvJIpzBDqDB9VyrdiAYwJVjBq-6lym2IE4B5IThVZb5mgiKJHGBStGAbirHVRD9zmLdqtQUVTpPPzbIICgrNmy8J-oQsfSKB1bJFuOyNyXeOptGRSvZWCJfH6AJMBpyQLRIkizAhh8alZaq2PjPU6Qmd5PynLOrS6VJ7beChy0moWHUzTCu4EdCJhBbfdlsqMWaNJn1jcocT8CH2fPEnnBpVc4FAEKzBUv0Lap209sT6wHPR_Xi6h_VUsMlhNgVdI7kS77RFD9jE0svC6wr8_EXdiJ3jsDL4-PCmZmWF27T5XmmkGDlKiVOFJmDxzCYvnk0SKonoo-OyYPzTtdoEVCTDs2hoF66NFDkSAnFHgVe3hkbVhpNkNmaNTjAFMMGJ7FxInafHBIAUUFRzWEIbilF51p5J6fWSbFr_VtOWzUOMilB64gKR_3MzLAjak0_E5K40CeIxEXVWJF8CQFQg6C9_t2AlCAC44DmfW1ejxM2YHHDOQ9-9CNK6cBYKToTy7jB3d3y04yviFuvRjlgV5wgAkixU2S4HI1959B_j6uMCYncjuPj6aJ_avK8eudfoZKoOTRoDjdzInkkg8awaMuL1tiiTx9VCwr87RMK9kYzA3WFSL_bCPU7v4AIJ32E3OiD33tkLzvGILynz_CkGjt_9URXj6toyCnXG4U_pBjeNIpvKhnWUrHOxrHJ9vud1KW4vjEMOIWV8PpcTiPtVw-Y8m0c6bIktHx_1twVUQfNYHbGorVI0WW6ISX4cAfseBPwr2FYW6mJSczhruj-BZX53kjmKpnCnjPA9zg47If-AWCFR1jfXVGSOGGzySVoW3lTHPlMDCv8I9RHu-kL-4PGtc6MfbbZEtp6rQ0_7YPmjXDtHXUBFR8J5b7DSXxnJ89XPcHlK0uL-3FNc3It3gf_8gShtq41Qa3F99D0kKluCiE5fC2qvdfaS78V0R_0yaivcTZ8QIdtn7riK8a1jmJ1w4w6LV8rLSdae3Pi2pgWcEY7Qgpa4Dg0uKZj5FnBckghOxgEP_MN6-_DXACgeV4YzXmCif-ZTuRCyKim467NvbuGbyecFn6HcV4TLeEysSLNNEUIWIdixlizs5-AYQAODLzIDsWKgmd8KtFk31tVaN-KxiAsI54EB3-mrX-YNRduHWhfklL4ihyrypAGCzOLpuebnfhn2eMUdI2T5ghC4ZWxG3hWcCEjxLPEL7tXIm1CdT5BBiy0HuMzLNKB0hWmmUGQ6ALWtNegeo4_TgLEiKxmQtFuBeMZpA9lK2q7Tr3PmCjVLYvdqawOiTE3lXS2LqkEjUUCEqSz3qH0Z0bhGb52L8konor82GTGTjpmpxrT08TIDMx_2RX9r_mizuXx1mhx_T7BU8wGyzYSIT6DZ6e78VLGcAEP9Z3uagdIljyifPFXd2C21XB6cuzNp7GrwSLh9xq7rMBvzMW3c72gtuXj8HDzYhfAX5zy0_fZyCG2Gk69iK08WVwEEJ8UaPBGqsccEUaSDcePnTUMaVtMU_WQ-e6CDtWX88LljH1kUcf6aaZv6gv66-fZAprpVWBlJK5Qz2flX4jSX4NQ1sFOGoQbzy0UrNUEpTGuP2grWQLyPNc__hqsYMj3OSpW-Ft7aMze9IZcxyDP9n1dJ_8NRknit8UEocvwzxGzzLNTLhCdIv5w9rzfH7s9vQmbnBpD6D3hAINPHOjkdFQmts8oT_fUVhxEYjJVm0g5TDL96DwpCRD1Fio57AiERzLOwHUP77pmbAUQIfDgKjD2FJtCyNGt2QKy9jb4Fi3q2NOjEO4ZBtBSRHA_o-oXH2NO-o_Sa1QSo4Cv4FGlL1NtJIWFaMoIoBxe3S2YInii9l4VEFvjwRwtlRhj_LKozczJjQTAc1A2eBNLO9h_dDNqspjO26b-3276ulLaawdP4IIQyc0zH2E53Q_N4eQJPhQTWf90q9MmfGkHtbQB3KOPxCRGgD1TCPGsqelNuCZsLWZLb23OaxbxqLjucDJp8ZtUEL_40weQpG6dnknQxWe6iSUPn5CAdncsswWr-EmY4VQyJ9eqeTA9smIb7VIDYtGZAy-5RA1yn5WgufbcPnHrfC3r8HYXwiFBWMuRUHcrZI3bn-CRcF41Yc_Ty_5Mq171bXEIYp6fMFcYsjaEqFKPQQtP_AoZuXlC8MLvhI82Jw-PaY6PXUjW-EiNQOa-jqGunHtcsdkyWXn1aWsCiBrL9kMHleO3oMhd84ZKGz-8E5pRBrOUx5AF1RwhV8lFBlpuhmNyq7Kt0_vL9PR_UDYH3mPEMNN7M2wG2Mki57_rTZQLbjx4a3KuxSbaHhGKyC6_1QBoh4HtMIRgy5boNkZXxKHflwbnGE_MsUz63CE5J3Rwzn56_nqKQTZcQMQmbbPVikW9UQN_qE9FqJRnxUHThtv4hE28oeCp0W8eQtQ4PIFlBa8f71GesJ_PuI6VrzkyNYGVah7U6zThS_G0e-Tnfpehh2X69H33qvXKyXYJEGRwCG-RRAHiY3G91qxDyJQFVlEw0r57s-9vSTKp6RASbtdZTmjkEE9IeEarZX5YAEM0L16d08oUGIYfNNevh8_zLYtmmOu45jKaF54CSh99C_7_8NDFW9RHdTwdK9NdtS1tVuteGT_kYWyn4WVBXVzqsZp3DVOugkNp0ZfDP5rMxVqluXNHBqCSoFZkxdzYB5khaAj4Xtsi0ceerVrj5ehMyccZvPvOU-FY-kBBRltrPV5kI7fZ1fiZl4UpXinLLfq-YUJqOnq1vqR4RnSKmvlZRhiZ3bbTorv8ycYyc0TyNULC9lpWHAXojx28cfavg_ZOMlOhhY5iK90AanJLSShS5hHSGowAr_pxB5WcyefA_GZc9u8-7RKKEDdA-gyAOlnEwRMXgoXpZY2bvrmQmYw06t-I4K2y9SIFZ0uY08JkOO_9f7VkxgNVVRdpuTtxZJE-2ewp0mUBzcv_SnHsgxB0hyQ4_rCVFJ-6ZfeutigZ5DaoKG9MYUK0hRaIW0lfqP_lgWarhUfP332iGBPg4kxtXnXN7DMUN0OtorT3vDGDjetFXM7iNO2X-xLjUy8r_1eSe5YEegRb_dkT2En1AONj9SCFfbcgY7FVX8uurpy9srh_0yQwzjg_qGKewcwWIk1SCCnl_Zpat0-f_DHcikpNgFVPaOw_3CnGCZy_H0odC2eGrvyAqF0Sc88fkMOj0XHBiyenw57EcruA2tP2EKL0sBa8UV2zvOWrHU3Bs8y8p2hKeb6WC1hEB_jSimd_p_C7IUgcmGtQBEGioCbrTjaE3ZDu6opTOkYVZaD_g2i50Z5ehrr7iqBsC6FhyLOdjmQkWWx1YxY1BtC8Lf_RDjb1MjEiPEzq3nI_kMYYEzEg0uNcUUOrp17kZgzp1yZ88jXoOtWPx_-UXtyW7v6i5YRtFgSwIOOgyuZkZC2FLlL00O_8uLys-mTyUHFQYxVfPqS3nZnWIthX9OcaKMm7UT-C6scPh3NwiKuadXgs1sZNY-uj27xlggGDAWTPTmJMD6KchKFkfkJy2aih61bj8VF894R87TJul-97gggF9I13rbCJKF-KnDp10vLrAzjYGU7fAsEI4RMeZsy7I2mIj8T3L6nO1mXKdbQDkw-9nkMvc4vlIk_KnAWBowLQM2LeT17CUWHggzvPDiog6d1TYN9K7sXtEc2LddCMMCUJaTWr0my2qN5SI7N8wvWrnWjWnDJZK0kGQ4QuKNjrM4H9BcPRelsC9VH0yl_vGryGy7Hi83AETg1ES3uBlAmuyQmC0g_udeXdP03QQ40bf0DTKJz8ciYf9MYFuFDnPXpv-P_Kaup2d5njm1AeCKTE4JXQJB_bohjUO44IGhEDgM1SElF3t8tPGQpkDPlaLV58871RLspVRcEnaX_tTr6Ob4m7-1bmASsXdKep4ZOgGi_EtePwT_PvO0dvBZgEFH9tPVBZ4ECJ230nwHnwD8fa5NXTUdyctddt-cTGy8BxeRjSdn6aS8-mQOD7FG57gacehAF26oD4tcsIbTQQRCvXbbjJ3Y8AITBet_N4pQzgctYWY5qVXceY12FwhdruLYUTRh1VcDh_hCJ6U5FxNKSchzUUQA1XyonHirNhfk6eGi44QCqFdctHvDtyVpbXveLKlfh-z32RZCMIMiUDX7lL5Lzl9l_acIZWkjx2JkYrCRx_uOO9kOBmLlis1gjnV6Q3TBCQXoZbIk_qeW3zwYRW4OSqMa0HhW7hGO3ZG8iQdNACP6T9vOOMRu59luZWP7zH98X42lFYkiwdqyGW2ljgXqLPqVLLSh36ALJj4xj6eT9zBo7ALgMpHs5T8O1W4GvqlCwvQljhl2t28vOfZPIlLiEjsl2uU7CY3UFpOvbrDZG79m1TX5IdFGDmBbPHDaBf6o6TsiRwsdrzA1dq2mDVl3Sdcx-DLYMyVG0NG6wRuZ0fsQDHjs8WuNEweuBNaEKHUmz0BmHsJXhIV0-K46oLWKARKqT7UesjYo7qLuoSkLp3Mm9oNXwVjxFAq8KfZ9zO8ZZa3O1yqEc3PnexJ64HpmVUP9FHMTb-Nd3uv2pFjYHT92P3n9OZM0zkydJjpYGcweoVKLjj_E85HE2qN-1P2yhJWdAzTpDkTNITR5CrpoqKd3xwSZBUSzJIlvRPehszKpdPos0DAv6MdklAfUnJJvBF8FY0FseMHvwINKumXX6dG-9pnrhM6tlyGGdQFhmQAUCVfYSbq1hhH3FQBEvPY5WI5wIar4mRAQQq2IkFzaitr1EoWLuUBGpvF8Y_KHDyu-Bgpd4qBNJwGko2Ft9wy7YCQQxvi1V7-ghLHl3BiqtI-KpbIkUbOc8kRh5s-S-4xyTI0BdUV1Mp8cSf0wFn5sNR2snVZKOxF7rxOzdJdpXo3dmDc04AEOKLQseF2U4EuhD5GAvqir63CMnP5eIivRRBkFBNb4j93OIany_PclmwhrJyBUru_ZAb3V-Cdr-RIHhYXnIySR5lJZJe7So8BD7YrmEGqowI20_GuLI7YyYCXo6astylbWmJvEBlDbl01KEVWtsRcRJqJfTFiLN6PJj9njZKqVwh5fLqlzblWoZ-b22-3BX2NF4QUkOneiHs6RdVZpzWEL9oEi0CLBN_tgfD2bAwRPzU0uGm7btMl6wq9ABAZ2sOCoT17yw3zaiL8VSJwUPyekQy1785E1MTODLLnES_F42zUn0PD03-KzAdmAW3-f2MbsTJFKUsm5jsvOzOr0-_ofcWfsKue94wO2UF8qKq4IkYLFQ3tNTucOy2IB36pBOPXV4jT9f-RwzB9GjLwlw-wWwj7H1on4i2zzjLACspQ4r6XjR1aVoDz62vkp_ChT1IicGnHHSL4a1q0-ZkfS5QGSmQqk6TVxnq0BGsFVwC0UeX2esynLYwGekfGjgAepFtNJMnxNX6SH06F3Ig8c4YJrYncezwZElqsojhtIN4chaRiTa77h2ngy7DL_9z0pFQumuc1iTWoKuhqsrFeUNnSIXcIxF39VtonE3sxjFjoUjjrJakRPY9X9LhQqqqGuh8bTeP2aBq26Gr6kEyRvpLFqUBoldAY2uryD6q-og_Xw1dP_hosEKWYpOqaNRzVFx620JyFvgg6nIfh5Q3RE7icdTkis2oy0Dxbs97OtGhMe1o6GgdBxhlEstYaW-wG-Zsn4Ng12xJbOMyDb5x_7lhdmzoPt8XgWhM-o0HPSDgf5HUtPyiGIm1YADR1hv3ni4e5Z4fkrIlPoiJSUCqr_4arJ8wRjmUS4y_r370JwlGgHxCmGeyAWmNaM9O7tGsUhxAw8P9NcI16FIz6MD1eSmnFW0aFRphdYeCFRjAWOYaZweozQ0e79bSZg0Eve3Vl5aLz7bEIQPolIvF89BeMjj-zoVte5wjQ6TzCPNOr9Bs7a3F6yCLrF9VxGHezV4BGpozT_yKB5AGjSjpaxEmyjUSFWAXAVZBus_imeV3r7GXDEGSlix9oJLxQnrSz_0Oev0sTXQ8UphjodL66cfypEfQps_PvfeOtRrI7clXlFwxSUL4ZNNP0sSM_r1YkvF1aBfw7RJR9dkNkO6ltTSi1GxdcSGJcozkmEaDC0n2kRK3hnVRaeKcNeTxV1lnv9qJjClxoesVnz2OdNrUZ5OrapCKjuzkKt3IvnzhZLW6G-YNcQpXU9ggq7tNPdQtY2qTXiG4iE9ofpThLJkxEbmEhL7hy_UryHxPX5WpiZtQp7ggB7XUhR_J0qPczSwQJljTBEdUz_lsDjsRDNTRD5WHWr6hFLxPYVBeZlzvEme_a6hS-FB8pp0s0fKn5FIdZGd3L2unAvFmunYOqTcLe7hwThUgxI_97Cij-uxea_RYNTtqtyWZmkJvjM2q73KLrmw-yudOBmh12cLh7rRtafOhTGa_3Uz0dLbcVCxMNVaOxZZ5BhKvmi1eXiyLapvUAyTJaNlR5wx70faFpDZiVQ_h6Pj8GIAiI5TahI7YD_xlnivYr1bAe5nyUvi0sdMSWE7YNWhClvnRKi5E5Henyt3JyNp8zbXL0yUj4l7MQo-PLFpH6pRASAcbJbNyt76yax6KuDlDwIN7CYtPrEtRT_xqD0V9X5MYS7-GpCY5K4NtO1jB7xyxSiO5RsYw88NRHoiemq2WcrSNVnh_YKybZoelLp3RYiBl7zOTucbaUQlPBTlNEZAfoDOQ4LBpZamWx8IsS5MIhcVN4xGPf-8r8F-a6H7xB8PCXPBV5OyMbMvtKP-G0RSxVG-Q2SdDwtjV4KspUmJHwYFIvknhIAT9HCJfs7qMtb4abBL9sFowqEm14zTPjj-t4UiOFaxaGkbVyPqHpfsxtkvZc3c_M_RCpnAXbLDqFVwz-XZplgf9e6bm3YLUNjwEkhd8KGEEc9fPR_RIFQ3SELBlGhJhuF17_PFUF3pgg8hPVEmZV5AYE56_fDvk0vhkgvvvjR5eGTn_8mhTR6oBHNPoDyFhjFksgmNrwBeLHw2XkplN-6TDqtxvcQM1FyDioLK7QSWkDWMj1A0DAKrxLUqN-Ae8yJTwwmMpQSHPkF6yp-3LSO6NXC4JxbsBppwZeuSfMl9j5wenpjTDz984HaxFjF-wKxG3zIAXyXVcGOa3Aa8BRgCWdOWTwJS-iKnIFQUV3Z5BFf_FJUimwlQSRWrY3qaF9RfZljP5WTrM7rANjnGm_-vJyIkxcAce8BvkgWeKnVuX1SFLvX8P0JrjQQPpc5fBzvtNYYZmnWTgRHPt91vNleHPB-barWJ97Wdu5yBSk7YyBgYm8l7oSxzti-THlOHXr5PhPD6P0vZEuVTIwZn8YexawB6ujViM3UBJ1n7d6shFX9kQTM53TtovD1D9Up_TlUJbDZscRwJrdQuGCRLUS8Z7Nj21ytO9B-FKWPow5_tYNkRxG2UjA5nlAnbT4SOEIK1BpV5rBI4j05N9c5jzES_u-84scRhFXJOnxVGtLdZfJCecoXE5pP-_Gm8QHqfvuS2uPwcZzfm8XiR5lX3tfuDsJ-XAjHJOx4rXRt2JPtA9GgFuW7Z4MdCgiDE-Gqmp0VjcLlMubBu0ZW6GYQIj03OY9GO7LV2iWQEMzhkScuFNTwtyG2rSXNpMblmCF_b1ZRwU7qZS8k6ahnTmuQHgCk9iUANWEWuF7PEouNlSVQQxnnOlCigcPNMTQCfJKf-5jmAaM9yQDKtyfYVOeUo74O7PRpfUKDxqlWCh6bAUcjUacplyQct5cHExe9m2DDvGWEDImj0WtlkMMNTCmcbKp1QcjOvfOmovNqp7bR8QL9fVIja9bCoO5mkNZOT_0eUXpqzPbc_L6aTecWquZzqC_Jm-08cX_z9v2rSeWEX5IKRyZZnjb5CDFSyNSTL2r69vX1slQYqDaGCriqVFOu9sZl5KV_n79keyVk0lohKLqGl9je-lh4SxJ9Xkq7hDOKopqyJXli1KuDz-bF-Cr9xJ-MRsn_vRSag5wOQjkCpKdqsHXZq0pdRSjrx4QtZtgQsvCCZh4JFQOj2uKyRZzXxJYvByF8RmOcEQIfY4rz2Tc7LILgDkRqrM1X9Ntnue6v5ljA-Im6PpH7ujEGRTaUbNC_Y6_Gr9nYimW0j1ldwq__aBMUwvdDUc5IndRTQcyFjxUDCEObucbZ1x-obx6pymWwyoBOiw36h-iNrFjYUohsynyQgosZWxqSjMrAdvET3qj2-dYB04Ny9PPZ9nVJTNB68gnyAD__Bl9DHORPwFYs_PvGIDfuNWulnW7uzFWxghQ5IhArSbU4nHMb838FtwvpyHs-knOwvF7wKB7QgHN579SuV3X19DVZ8xEbirWSdAIPn6q9xgtkekoCg78MvB-qQDPmQIZ7ucpE-rH1u-ePYThbkqtXxDJEJOgt20p7bbcfxQEsNeWhVTV-6n3WejExjH3pbIsH28YzgCUrkkOIM64_buOslgRUmbbt6c-2V8PKAvGJSlFD-KWn1GQ-GlwApE1jnx-BHzuyN9XC9EKS3Ym3bDakD6cuit6-8FzWqPquUHeyDwqyTA3TUPpMfcs86iQL8UxHtlSMcJTjqB9wujDPirq0YikOiilodfTL09gNyZ_z-fdyidi0Rn8cb5xwAS_0mguIw1X_pX3brEeiJZjx9MHw4ZNYjCv_jd-3pQCNqy6U47qwpq65YhE4H0W3F9FDtaNMqPe7lMGvvYXIZOFQgcFJXZzqaN-EpdZBoyAKmcxFLgVZqGTG3X0VHiHHBzqCPY_CuVE7-1x9AfdLHAAXAB2aITzIroIc4zxcSq7GndoNUahs7HDg9J1ElN5ps19DLjvvEMPUuZ-DyRlcPnzeAqox9w4JlHChaslTTKiOP-O6yMiqdQvC4ydtpPOpQLebCqysoWx47YcNODfkzbCsL6un9r7IsnM9PHxOQ2UGnG0WQTalGmW_rGoUDlmCdxSfT7_PwO7ZSh4H1Gpte29vsS5PZtMryh0UGM81pbzmSPStOwA3F_WTI0NI8rArvhkbx7cAxmxG-zPseXBAuN2HSix-1qD0ApGhotHzp67hX5B49oYL088ORxfaBqNHWnq1YMIi_ulS1b8RSss6WnYw4IY_kdNdDP2A4BjA-DGrW9C1Yhuq-jq9r9ndc2EoiopeR6753ifxe51_A7o7wcW7SjnkyznX7O2f73PXU0amuFoogR5MwxX7XHWQ_d2egODbck1j8JyKmbRLjEXgOFaTzFlXr8Mioc3zmvSrxKhIRLyVJ66Lrb11tgftsF-guEHTNPSwLuNSKslOXJ-8zqwZ8EaBxNhjoA7EY5aZZV6E9jplyHMmQG4nAMa-MftPNyvZSgCyIa0nDIDNPCPi6RIyELMc-J24eDM-I8IlunGc0VDHLK6tlOBIOU0AiC40igYWwVWZTBlB8jcBXo2lLH_jWE8jK9XwVVa8hHTkaZH5ziD6cJreBE1yOfyunez8Dl0hnJ5OBIRh31jVmDgLK07PipX7o5GkTJb3jOtqFVxzdwQo8Ahq3eAmg6q7jYHiamnaaCuYrQv4qZB5jA9gnhJ1nTN48rIzieadEscVTaHxfBbuPRyZ3Dxmg2gMNBOBvnps0kVuFEnjh86zPZkvohw_TriqbUSNIl--_lYhCenLHYWk4qc0ClU2DnMHOlmnKFOy-ON1jkxtaadKkyHKVZQ5xCDiAt2FlWxpDvPtiGvxo0die1jfuim3VGeeS47tq1iE3W_5etUfeMd7eUwSGy4oOIj2Qsxij8BDkn8OEIAqBie2FylxEj67I9oldf7s5no8O1i6KYU4SkLOsdazllX-LwKqcZltiw8IYK9O9z03HYBdIuNk-vjAs5XdWY8FCJg68yc4-W7hkb-IQQ3my6IEIyP8tdl5uJhfprrsVXgq3pDlvFWyHCdMSQnhPvSmp5K2p5HFP71ijugWqtf9GdKyg49qzDAE-De6ShtpAevK2k460zftBnqQdp2Y84BNRRp0AyBzcKXVq_OP7NTqQrmHdhUXjpq7lBK3dEVoOwpYv4C4RtQVTs_IcHdhBADRMtyF886LSq7b1HBGBQ8oIzuNk2Lzk7jXZjG0r19j9QQ_wD6bj3BOv_Wlb2N3kNidzehW2Le75J-z-JoraLdpTdXvWN7J3ECfSr0Mcq3Nav3OqhiJwXBAR0lg4-aKLhI7rro4DOf9tABpio1w-XV-SnEe_cX6Hxxejn7wqdyacBDIuq5L4zb0mVCDA7xJPWmJwAPVqucRwZdxi8sDRMnxXYIeqW-axFLkUakqK1jM-Ht4j1wlqx17gUxVyUJo2pZ3SXj1YW3MqnTxUVnkbLe_Q9_Y4kYpesnCM05OORa8dSGUTgOA5e2AAaIBjbu7whecHrtNd1YPxlRwn_OrSM1390N6yYZkBIPA5wcfS23lGarLN8xR4EYVm-H61r3gKn12rDN--mdZS0A5NNuwAamzPFpKaAvKu_X8lxdIgcwG6uCwZNqjJ8VIxG-okeFnj-T6yrAbM8W-fagwGEdyfS4K1AKJzEjqGgeAVFqWWof2SB9r9yNXmwUcQnaOSnt5ssn6QxPfjFYpBYukmUP-uPwivAKW_10p2V69VVAuNpY5doEaGfpDPKncn1TUczfePO3bSNE41sgcl2R1UQ56objD_h7qnQhX6UkEAr-HgMTtCjLgwVPVN-irJeiJqmbjAGEh49-vmShBhLtKZQ9r5P5qQOgP08fugRGpb7Yzsnv_86-U6A6InofutD4ypFGzDCjfJS-I7cLDYvjHuf1co_Z94gxLWdjwUBzCJ8wzpF3H42As-a2Y-HNo7xMZSMSRpQbZYh-3SLrQldhPnnPBBojXVMDHkQryTwVDS_oFYSS27iZrS22deTDvmwnggcjxXqD1kpnN1Uk2uqDr6o90dI8Vt_qB6HgUZ4_EqChKrMJ_2k8R0YM_5Jbxl1umcIuQgM4uJpsai4MESswYKRF680Z7MCs5p-GGguq9uMF-cCBe038wHr7nVoGsP93-9KYQYSC0TVroC_5bPn1ejjbERhQbaWdPY_fev4YKyCWfIWzAdB_yMo6rO_0zlLS83pOLXxifCam5zc5c0aOEXCrc0mFPUgh2Cgb5iaQsfneht1eLBeSxd_p1J2LeL8nOw4Eo1YDnKlJR1JLuER_P678fljOh0p2Grj8CRUmFmr0KL0_6pKvUMfV349Ri-MRxjXven0NsXcT47AIPhByciJyqqePhLFEO4Bmv9d-Yzd8TXQ1K6K2H9Hd7bGI5HbNzave5yhFDM9R4qvAhh-ZMOB-Veg5iIoZ3LH2EQ6ErhNy751YDvCRAYgAsmupJlG1eioAeDKvNb_5Cu7gh0kvsW4uG1_ksBHoW3OVGP1LksN85mkPfTxHDPB9eDSCtJ2nQ0ZJJEh_4X7xQVegQEeNXP0bAB3rsu5iYAmyYPmqgRL1vxZYIRJntbiXi_nTcBxg6NgxC12ZLPw4fXvp1AbzgbTC3KhHa53sRETzwiMxt5aGxBzQqRPDaOFFOZp3zqm5egiV32yClUQ43xL_iMLYgvvPKfyXQQ71D_3qau8XAnZhdu2lmtidfhDMZDUc1KAPdXPE9aq8lPKAYMyaOGcwDmIJS7BNcfX-qAY7Cq4S3JQLa3UkMBaKM0BgwPE6RlIeiIHzWX0bb3dOvaZz8FsE7Y_RQQcI70tPtjoQI4KwV5bZO4dueV25Y_2X8IO_S8qTR4Qj66Tj0VKwLV9vR5-3D0K0PXjjKzaE5rFpluNTxFu2eWDgLRt6PvRTnKPSDkhe0FdlA8H9YspYwsQ7Xz1NKvSPoqd15jt-JiLPHTzIB0bliflvgIy02WdTGZ5Ai0KFdJynXN8-9puZXt8fGuMKCLQeqcAyw8QmXtAxTSw28PI1l1F_jgbyJR_B8Qg88wTQhEyjfl9yLHiAxsszI2XHQCYcaXKoxbtoekXRiWm4Blu5XU3fsVc40rFt0081jyPumIrB9UgBI687hLCi4BBVvyQxrpRMQqitWNqE-1PQBKajyiXLqM7fM737XnD-hQu6ac3u1RWOwlB5cyIZxBkoxxBHNoorbn_7HyJNuneM_LWKr4VU9HzCw94v1r4AloBdfq-M4D-nu0KXtB01kDp5T8COIKCaZWf20LyniyX_esuL1DbgX_5HgdRrJkwpQuE4-TsDjmn9t0XYRzs2ove_kQPQ6KLYPbi7C5BauEM4LHCAfOYHOM5v6FTFGulol3gvzJwTuOu3uLsq0upeYGsiimBy9RWbPCQhevoGT2dGZqTceP9FebQeoRwoE7hdF3P7tKeBIUExNhX_Rt8Eg3jIWbpikwE2az-ZXGyjLXdkGkmQJjEHks16l2lTs8VGRJoPfp5gfP2ULx8_MZf-n3Yho0uvfXW7LJPnbt0MobAxN7AcOewHl85g9UtHl3n1rBYWcA87JCgDfIFJ7TY_GfVLkhsnm65N3oMphbQH2R29oKmJ-65uKyApsKtbEelzlnaQTn7-P7OH9dFSGL63i1EePJ0K2zMEORCqLHMOaGFdHKFD37WhrbP6m9majVJIgUaMhNkba1Eq2YLEjTQ3sw0M9mK4q8i828pY7EK5fEiAQk-ZigdfoiUXIhDlX81GNHgvlCQpoZuYrxAZqdRa1NTKQE3wJrcIStHLR1NH01mXigE0IUBUB7jd4Ln3KPbOJSjGvpcRDQukws37aUwRdtz1n1OyFDgKzsMzzUt6U_O4ynUNmkjC9--1tMigSnCyXfhSsZvrJ68rWxar3_CTCbnxRhJT24QR2elZ3gCYrBCQPi7qX_znK4exOGwh4cCA3KeaMkQRaEcTUXDcautJ58dLQv9tY3f26KwiaawvbDfKq2Rlu_zl5TzEoZkhy12Y8Hg7zxcMd-qSqXN6T1J67F7fqCR4c_w8kaC1tuHOk-LQNw9GJv7-4Q_tKIVqYjDicl2HWs56h66m-CcYapKY3o7Hct0uHMjFuKi7rzc5ecMzc9SukcWEN7sp1yHZM_qQVkFopd4BBCO_KqiwBngICt37BOpEKQJUt4YeWs2i_GDivqiqAesxHzfcj0-3p1Qb1EaO6i3UdOb3m-5LRbxGdocQ87DfhHYrgic9rEuLJ38jVGWqI6VLySUA2bGGbiEU69jC73N3PGvPXMHyyX3Wq8Yn59H4IU5E0Ola8y2d20eYldOk9KWbJQ2jxFvDgQl4TeWHf46nBiQpKwbKIJhrarti7E7C0v-neI1-Eblcd1hr4LOSw6YYYdDuYNiW1NEqSSlC2hXTIUTX3a1rWnBm2lLhtT3LhRyqoAtbQYlWvSQj0HN9xhfMYyxFKgh5kiZL8TjwvCGNPuBx6ZtUuavItujIWow0xiBQGl8oNHAIsC0ODUR_VVNrrzbNJ15jFbJZJeA8bpOTDYU1NKxskPtGJLTqiGLhKAgavpK1hbBE1-m_akcYpZvaHKUBKwywUn4ErMxa4G6s6iD_r-qcEuddFyiz8ENJqUUynF26juQpB40bGyhBcghwpi3vuYoh419XcNq6mUAUsYPB0WCN17fqH2yn4Qts5z_kzU_0W_4PRx352q6EyJma0eAGWXge7gRKe0PACFvFKgpeLJzrlXab-1DhKzw6etKOiquBZKDJNZI42TCwe_ARF09emruGY-UUFrvToIBRz9GKJYA24uy-LF2iWgCEqeOFuyY-25hTaU626ogrvaZ9rNbhuQG68XkgPJ3v02SYkbJXT6l9qTY_J8Dmcs4P98OQe8a3sYUMPni8O9xLjgQgTrNiOCtRJem9Xru_4_exeZt90dMHdP0hCO_qT7MGQ9Q-W0f3uKiNEiU01dY6Ida-WRbp76-rgS54c8Bow9MZiHwEdMC_9ulX-EmtZpWVGS5voNKhrP-tRzVWZUwvEN2KI6NFrr6CkPTVw41iVDf2ilsGs4qR63LIjLVFY10Qgv_YsEociCJom7Tl7XLA7VX_OeCEmjEpu8CpQHftnWqLBoGYc8-rBCjAWlx8y_c72RlXVmTr8zoxa-MLyL5G8ueIeq58rYUHDoQxv_V-0nnEUAkNzX_6UsB6IGUGjGu0lpf2cicyUQSD1Oy59hglpx5HI7Xymj7BoXiUU6mPzJ4Bb4rztpoWhVWrZl3imJZ2hPUv_JQvGJPWh5djhy7_FxJ3Oxcx32JpVXMAZsrb3NLrS9zkAzVT60SL45B-R6hKmw--MXwR0WzXBdXxJbtFqy8aMaW8cwbb_X6gB-Xe5o4LvsxGhit_xYRhDCMLvImdRJVxcetLP-J8uECv9vwJO65HsH4HWjktJJGqvbBzeKca-sO7RQku6OWKE_W4tAU2ymR7YR5hbKtpj1blgkXId4s4J1xmukO8nn9TB7_uaIVnvnY-hw_rtvnsV2srgTzyiXay6esizmTb36MXxE9oSBw23_NJnYkhiXvxYT-yiwA3C57Re3BFGJsaWWz4xE9vxkq9VlJ9ML3B9pBCH7JA9RtQulTGYZ61IhIX2l6e7tWHRLsH7KMip8Rc8IJm_PI1f3cSotp-WkqBCtUm1SSPw2IozUOg6CC7OO7t-KJZnvqGxaugxa7wuwUtW9Jfneijo2rQuz_SKxq9JZj68R5hKCJlm_TEY9IW5ICT4r5KiJo_HroG311N_FdVr9kl8W0DI75hSykrPWuQ1rkDQMxYDse2JL2QvljEfOs7vOaHer4MtBXLuRDYcKyCbQNjt3XnV7VDBhtH_UYKrIVCq-t4lgoe_gAppejtyuwy1Xmh-x0jZewj_5lkLn1S8KjPLwG_tc8ai5m7h7lsWPjq1t6NCd3KsoV6M1dZdt6QUdTktyV_JV4Ma_Rfufr2kePzdukKENJLMh7Nm8Fz_WZePa_v3BKMI-bxhggpa5biagjLWbruGBrQaJ7nM-FgQJNv20OuZHYxZIVMLUXrPVbVHVznqqpQoUEczGC0pDNhF21i1uduclgrE5GDx6MeO4voIoZE5JEnayP2wBtx2YFx9RcAIgG0huMJ69DvdONhps2VhnuxQf7pxQLi5Nvy4tYZHtzW8FFZJpWMr_FJluLYW211BhMm_gHkyBPW7dBBqEpqUGDEgXemNYIthtJIGhfI7yZEJruzd7DTEYgdvn9QcQpEARSFOAoeryf5CvM8QrkifhmpI1iwz6oZD3hIsbTC2SAH5h0LuTqHk1_KAHAkgJBFY3jTHK0bN-tPtmVcutxs-j4_68bp6CM1-lM44IbOXqq60M5izhZ_OnyxKhVNFcS3eZqOIYsTjuukPxnHMavqxuettpBeuUYPji30HRY86l-S5cyHCHY881uAT3wlf-kW80heHNYGrq7HlMN9lK2A0HuyJ1ZVMfUNM2vWtlUUXJfB2FFfC7rqspPrXtlegyaP55WRmQ46AjEmQ-2-aw6HzQ2GbxLoUV67OSsOX1e4d_PeuWcrZ06dtUCqcnwEPr6-etfClMSAOPCDJTwhGbC1HAl9sgWLN6-fXnFpGgQUW30-UgBetYORAbD3WvRvA-2cx2ZmWLMN68Vby1bok3TCryjdDjUB0TlcwftmoOvOkBcvZ01oWFkWkcW9ewG5yz7auDhucfxj_CIkLmvcyHLyvh9UFZweEOjAz2_s_v8L6GZ-vl2zp9VIDxgS2_LJYGDaPdhY1hdQM4yfW9wOOOzbwFOSiMquN3enl8OVdWdP28ZFzodVaAr_FTmDAYP1NA4xK0lejbO4t80qfO9dVHTklZ1_nshKA8go2IgUdnfgn0YsJ0X1gGsS3jqzFZIfdYkxaRs3hH1KSBcDms2sCQv4_puApOJydCLOvtWX_MQsmkHRlfnAaPvrwGySdYY-d1MElq1Pn_oZl6xr2KsU8mBcZToZmX6q4sOp6ExHgnLMFg93WEHTf2ohekqhfAcow4lstsWRPywYwJ_GCgB6h9CHmDHL9v88H-7v8oUgiUW0P5KYXbKRfPRMPetpQ9-Xp5NkWBT-WB2C-k9iWOBNpUBLvBVRf02vA0gK-1q-_hV1hrjr3u3YfM9tl94C9nxws3a_x7DgDiqtYqZJJQXoHYQh0NDC8MY6YKxZfG1BcXpMZjDVO2RvsilycwJJzUjaJyD-TW23wAXoLQdkZFyix9c_7U8DVsHv6djSyxEUKxZ0OXGgfXBnoiB8YsLFyI25xv3uSEervsOmBcNdJx6Ndn9VgVZCZ1BWCDvTsM26eBq2dxenuGdkQvLurtmFB_yXaKhP6djP5zXQaciSPlYwYIjv544xpqlbVfs52Zm9aZVM5WZVKDIuDKjqZWm5088u8fzoW__qN-glLRG46aM0KxZzY82_--kydlrk5Dvk0NidbpSW68AuqKjAdPXnqIXvw6o7fObYvexylrOodUd7fgWvFGpp8wUSrXmQzlK1a2ZppMo41vzi_o0CHsfONvmKDRa_iQYO--sD-Rnc9IYOTEbnEDPzLDjexriGtPl5VFXo_6ijNafQRJBaoI9orlpE75rC1gf43sgRIzAnB3lAgUkAQ1eLYj7qMpcSvUHs3Oqy0qKlFgGxfggjGDg5gk0cYf60N9DTmIedSBpKT8NdidKHxSZCPLfhStgwXPd4Fu5KQDGAA5S0QXUkn4cqB2tX2K8xCLwvjnf8rLmfKSZYKh4EjwB8cRLrGOfflHzKQSkCF8jXYzoxkVXxAf98TRUhxRjd8x7yG57SBHmcEw5b_IHWqEVzudTnvPr2Z7-xa-9iMMMUCM5QVHlpv_4UwEjsbjFf5onZgPvxbMApWTb5cd4iZVjN_MpSozAgsYz7v9A6b8_P4WhJgzf3_5zpoJC4nufxNg80UiGQZV8DqxgCF2xvJrDvmvs4v9RVOJ8_LsZDmAFCsPRxgqdf7ApNKvFzIKVlaskXSDrA0q_2QFD3a0c2s8WSimVv9JsBlPIQsVOKevnj1VtSvE3-d4ljKdXvBV-mn4aLMenW-Nhv7mL27DpytJDLhMMIXSthMKzdJC91qjgA7SJ3boWeq50yyhrt9v2A1XkklD6vhDpWrDPX6k1FCxLKFqykXonKNj-TlbZAIEEthcP6n_yAJFBkCn9rjlwW3w_kPKcAh4R_mL16ALvhpq74SqiMKMwRIG1fHrtaHL16XpzFhxvdUGJ7448HDHqZLluKWqoL-I7CEorkIp9vJ2jmxMvs1m2qrcjN19dSmiYtq6QRAYr9Yd_NYTA5zad0wtkCgBrYfHX1dFA3b6anDMnMNTz7twG71SJyhQqrreXRk2lXoqk2SO7kBgwlXjtHZ5-lhbvwH4E-itEc2ZVjP881Vzqx-IvPhdFfHBY1_9IRBBRTqnPVnMeE_SBZ6OuyCGSEnCV_OwJ1tZfsAivpUgJ7Bdiu1NSFy4PIqVxF_mZvqgi2bKKEcwx973QXCprdFouBTvTyvWm9mUjyNMS9LGhHcbI4GkahytV8SPtEXxToECLuQQP5R4NkFtoIYJu5Dl9EaQ8Zl6AM5bi_QAtHheRsCOj6G54Ea0KIwqt2PUFkpsfpbB9SuaxVuquv32N-f4xBzvUh2MtBWNYyWYbQFU6oqb250D8CDDyo1epHoAgyWK2rvfmJUYtme3i7jp2bQP58oGtfr8zyet8sJYTwsKmMYaN98GtTNpOqg5Cju8x8jdds-m3WQomyHNsahbpvWvuZPl109XCLPNfFzzXv70MQBP4dE4FlwtMifsOquQLwOGZQNO29_lLraqFtsktGWXCPv-6eIZrtmWk2DraVjRkDpxtCrWFyd01u7r4yQ6kAMUO-fAKeCLcKm0BqL4yCIOdmKQY5nOX7pSlpn4QR-8U2n7gsBWnFjt4xjZ9uY2SFayNZ8KTiNuTc4e7wzSZmunZ8w5r2yI-r_LXQWhEQyXWJrgy7eo3JoKeULAQJAN8ayuOfa0fHVLqCWrfy0fnn3_Bm0bVkb2GW9zAMRT2Nf4TOjIUjuVLHK9dTq7HsDTU2_Vuu6Lpxpm9JcPo0tpPril2WvFrdeWBjxiDd9PueEscL7mGK3mYLKz6hkzt80cnYFTK410-V7MsykgwczuY1HG410RPYuJCJ9Le59FMGgnigwHVMCxg1A1uW8F6kPiHHdb5GVlPnJzEDs_SkV0qsST0MaGMsFtS1l0broBg5pvsQH002-1ALIoU9-vcB_9vyW0nSdflmGuDbE-48L8g8sSxcigdG4ew1L8_3eh_shlpPL3g1L3VbiWOnGFkk8LAibY2ftJJaXjlfGcujVm3j6QqCipxRMEjRYfFZcRv2g7j1-MbJhQy8W_n1eVpPRQlbjV5cHam987FiCfmZJ6O3ZjLBxBYxrKyBivPpmLUdLlbzLS12IteZL_9nZHh9KwXbCxUmmBx5nAxZ4o5HUqtO1fOFeke9_kHEvkSu4ly_utSWcaQj-tXAnmhfxMvlSYe5bfEcL2EX-dzj_0nD6m2tIn1dcLXFcd-NeAhs0g0EZb-mpRP9fqbRQew2trFFUVh-2a6uIP6lbZanhqk0b_m39aEt-BFf8EZf1AZmh-SGm_hSW5DZeRK6iJ8sBb0U0R5wYsZumEsxyfDp1DO-zQmq47a4-M7_FmfvJ3P_vFPz-DHnK0OftodT2pNOLCFzazKsPn5wKmw36sQVtGpopGlnK_7T9VE8cqSOBhdKHeF0VyXSsjRJcIzpas3mcy2-gPdaY-S5oATiqZjhipbmssBB3z9zrPZyq3ALaOTpuupQwaYkOkey621UCxA2etH2Yfuei7Pby9oF4CFoLHn2FOxDOZsx2j5zOcpP1p6usqSqqrdy39XKCq12GT0gqpvb_sJxgAeMlO7AXEZkMnOYfU_MwNR1xqY0d3WMjGSG50Gu_BRdQLKE97Eg6qTJ6Um3LU-OEOrtDDc80vcWLlvVlxDyXzmewIUBIofpBXxivYyczSeJIO73VSlUfPEWuOkSGMBIphU5lq8UFQV25O8eaZuDBcX4l48Js_xnGYWP8w3mhhJLP2_NCpV17p3bk5RJNsFMGI_wkup2JTXinKvZl8zOaus4OSKPySKV9lAHMH36m5wtORe8eaZe4hmNB5fCUrPFIh8xGybKCxf3XlLNXEY51WpNDP4MS-u-66h1KA5B0MHjYyR22JS1JY-yfL6dUYwQBllTZRDN8bM2LgfqNomWTDv0leeurxWZQa_jiI2yCY8ozfEyrFPKXSj3PzgLdbnhEzk9YP6h4GBsdoZufWjO5VG_qWTu0DP0w7sdc7uq_rqt_27XqT-mz-xf9Lkyfuj2ieFDhYinUTPXa9FyjbEbzOWK--87fl3D1jE5axlpzOKWxu5Kx_WphSSvOOhHN7hpxD117MHKutms8r1Fa3bYmm6k2fr1uNUCkjg8PAp1T0lC88VGIqb-XkfyfG1elBRaftHB3z0-JM8rNQNjqR_aqNItGvB7QybAoGbQP3aBJuP9TbHeJQtYj3cOCwyLwB0rWY4IYk12MrNmAYfaX4pfrsfnxSTas1iwjJ8cJiqiUafB2rtCddWo8zFRtlo5gHWHhZZHQQsYwkZjylyXu4Zfl2FkO5SZquz9IXeaAi3kwl8yctanRxNhqvAXJ9K7Xhm4YmjVGDmiGyflPe8mq_0nYk0JUr9aHzoDJUDBXvaT47qTn4VANIffS9Y2mZCPur4nvjvOnry6_mYsVC5b96Q5D6vUDc7QeWR7sIaVpZoe0uDkRtSBgorj3-K5NNzcpLUthUw6RTOSb1LndCLSiLIUHjKcHqJqCk0Y__M7m3oKjTihgkk9Y8CmVyoerCM19xNX62cpw1vYY4OBymisj1DS2Wc-lS113kqD2gqWxSDntPvkEfkLM5F_XWzs5kw0M85kAeCTQDtReFCqZV6CF2uFdnqyagjY2cq4vra8kbVABxsTDXFlebf4KYH_ntV-iuJPvJBxwmp42wGjFaTvuD0ht_f6nwQr-t-OfEYmc6uWiRBSw2cgDLWBaTG_AlNodoJAWFBkvbHjKz-98bIs1kDzp7i662KIIuasgjZGUudvTMh7uJjtb-9Ssdd1RJwcXt4evLxauwoACpNKbRL0snJQuK_-W_Xegnb375rUOtSHCuJqppBS7MPFXiIjmIrWvqFPghx8eftS-OTpO0SHIbkCpiP1ihHXWBeP6_ItrgMLUhu0b637DInLk7idhliejHCYdNdCWYRz45QWJ0mODOsj7NyNVe3FA2UldA_kvOaEa1qQwcqV_Eurt2drMag9SMJDBJHGnvXvApu8uaBJf3W2Bpo0h-dcLW242D2QrDxugSon9uCfQzhTt1b7NWE58xXx9KeMMLqZ64-t2HZ8tpSE_2heUM3kPmMX2W9M3Ix_KDgUyiGuxYcNnPg80Mmz9EioetQwIXRH-RE8MmsSwkkQHaVbKjo5HfmVa17MmNdBkFunXUIEU8eBNNGVMn-G-kR6vcjpNesZDkjlOZoxBvTzafrxof-K1RWXLKkVvtT-M6ZZPpLk-yMdZeizDDiYgcki_S7WmLtCndm6z5XlBYv1M_X1G3RIdTVi5bKzVqDL42E88XFdrnwQdIpDjpEEejSJPbahz95PimGkWv45FLRsnnIAAACjXHq-zeKaxwABuoYBrJcFz4oWYLHEZ_sCAAAAAARZWg")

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
# *A function of `(joint, y_values)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def mean_of_y(joint, y_values):
    return np.sum(joint, axis=0) @ y_values


# %% [markdown]
# **`mean_of_g`** (1 point)
#
# Write `mean_of_g(joint, y_values, g)`, which returns $E[g(Y)]$ for a Python function `g` of one
# number. Use it to find $E[Y^2]$.
#
# *A function of `(joint, y_values, g)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(density, low, high)`. It is called 9 times, and results must be within 0.5%; points are in proportion.*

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
# *A function of `(joint, y_values)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(density, low, high)`. It is called 9 times, and results must be within 0.5%; points are in proportion.*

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
# *A function of `(joint, x_values, y_values)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def covariance_xy(joint, x_values, y_values):
    mean_of_product = np.sum(np.outer(x_values, y_values) * joint)
    return mean_of_product - mean_of_y(np.transpose(joint), x_values) * mean_of_y(joint, y_values)


# %% [markdown]
# **`correlation_xy`** (1 point)
#
# Write `correlation_xy(joint, x_values, y_values)`, which returns their correlation coefficient.
#
# *A function of `(joint, x_values, y_values)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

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
# *A number, correct to 3 significant digits.*

# %%
mean_x, var_x = 2, 4
mean_y, var_y = 3, 9
e_sum = mean_x + mean_y

# %% [markdown]
# **`e_scaled`** (1 point)
#
# What is $E[3X]$?
#
# *A number, correct to 3 significant digits.*

# %%
e_scaled = 3 * mean_x

# %% [markdown]
# **`e_product`** (1 point)
#
# What is $E[XY]$?
#
# *A number, correct to 3 significant digits.*

# %%
e_product = mean_x * mean_y

# %% [markdown]
# **`var_affine`** (1 point)
#
# What is $\operatorname{Var}(3X + 1)$?
#
# *A number, correct to 3 significant digits.*

# %%
var_affine = 3**2 * var_x

# %% [markdown]
# **`var_sum`** (1 point)
#
# What is $\operatorname{Var}(X + Y)$?
#
# *A number, correct to 3 significant digits.*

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
# *A function of `(joint, y_values)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def conditional_means(joint, y_values):
    return [np.average(y_values, weights=row) for row in joint]


# %% [markdown]
# **`mean_of_means`** (1 point)
#
# Write `mean_of_means(joint, y_values)`, which combines those conditional means into $E[Y]$.
#
# *A function of `(joint, y_values)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(joint, y_values)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def variance_within(joint, y_values):
    return sum(sum(row) * variance_of_y([np.divide(row, sum(row))], y_values) for row in joint)


# %% [markdown]
# **`variance_between`** (1 point)
#
# Write `variance_between(joint, y_values)`, which returns $\operatorname{Var}(E[Y \mid X])$.
#
# *A function of `(joint, y_values)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def variance_between(joint, y_values):
    return variance_of_y(np.transpose(joint), conditional_means(joint, y_values))


# %% [markdown]
# **`total_variance`** (1 point)
#
# Write `total_variance(joint, y_values)`, which returns $\operatorname{Var}(Y)$ by the law of total
# variance.
#
# *A function of `(joint, y_values)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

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
# *A list of 3 entries, each entry correct to 3 significant digits.*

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
# *A list of 3 entries, each entry correct to 3 significant digits.*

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
# *A function of `(pmf)`. It is called 12 times, and results must be within 0.0001%; points are in proportion.*

# %%
def entropy_bits(pmf):
    return -sum(p * math.log2(p) for p in pmf if p > 0)


# %% [markdown]
# **`uniform_entropy`** (1 point)
#
# Write `uniform_entropy(count)`, which returns the entropy of a variable with `count` equally
# likely values, for a whole number from 1 up. Try it on 4.
#
# *A function of `(count)`. It is called 8 times, and results must be within 0.0001%; points are in proportion.*

# %%
def uniform_entropy(count):
    return entropy_bits([1 / count] * count)


# %% [markdown]
# **`lopsided_entropy`** (1 point)
#
# What is the entropy of the probabilities [1, 0, 0, 0]?
#
# *A number, correct to 3 significant digits.*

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
# *A function of `(joint)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def joint_entropy(joint):
    return stats.entropy(np.ravel(joint), base=2)


# %% [markdown]
# **`entropy_x_given_y`** (1 point)
#
# Write `entropy_x_given_y(joint)`, which returns $H(X \mid Y)$ in bits.
#
# *A function of `(joint)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def entropy_x_given_y(joint):
    return joint_entropy(joint) - entropy_bits(np.sum(joint, axis=0))


# %% [markdown]
# **`entropy_y_given_x`** (1 point)
#
# Write `entropy_y_given_x(joint)`, which returns $H(Y \mid X)$ in bits.
#
# *A function of `(joint)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(table)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %% [markdown]
# **`entropy_of_three`** (1 point)
#
# Write `entropy_of_three(table)`, which returns the joint entropy $H(A, B, C)$ in bits.
#
# *A function of `(table)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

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
# *A function of `(joint)`. It is called 12 times, and results must be within 0.0001%; points are in proportion.*

# %%
def mutual_information(joint):
    return entropy_bits(np.sum(joint, axis=1)) - entropy_x_given_y(joint)


# %% [markdown]
# **`product_information`** (1 point)
#
# In the table above, replace each cell by its row's sum times its column's sum. What is the
# mutual information of the new table, in bits?
#
# *A number, correct to 3 significant digits.*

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
# *An array of shape 2 × 3, each entry correct to 3 significant digits.*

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
# *A function of `(observed)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def chi_square_terms(observed):
    expected = stats.contingency.expected_freq(observed)
    return (observed - expected) ** 2 / expected


# %% [markdown]
# **`chi_square_statistic`** (1 point)
#
# Write `chi_square_statistic(observed)`, which returns the table's statistic $\chi^2$.
#
# *A function of `(observed)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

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
