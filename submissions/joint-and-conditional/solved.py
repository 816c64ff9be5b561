# %% [markdown]
# # Joint and conditional distributions
#
# 11 exercises, 26 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("joint-and-conditional", release="4e2a5f07", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4JC6H0ddAD2IiMc0K23NZCeYZ-Vr8JAqSNwwyy-hxZwT9FOeyiPh-kr9UohF3B2PUQaV6Hwa90DJQb7NzFPoxCEfAaZgPq5KXa_O4BGfxV4osA_6Dsj327MLrdJX9bmI6-NdtBzWKnWl8FFYREluohKVobns1TRJX6kGl9UjDYCS3n3M_WDAxuBSfgWhs90K5ArFgwxKPUIn6AI1QNWSqLbmWIqSBci6D1nypYTlySY7pX27t9hLkPMMJbZPHikFN6nzG0VX1WXDE5f14DwEqRrEvudhpzpJp176r4p_Ua0SK-X5RsFpCEccBbphEck1OZK7U-8pTfFzgdgrRdEuV6XVGbPvd_Xc_mgneuQ9WnNIl2HKWxiWMNPO7-Y6wZt38AIB8JIgd4XGDidv5eLnTN0B33ZQNJNTO2fmR2boBVE8r6UL66A5OpiKyX3eT11zRJZeaq5K0ioTIFx2u2iwMf6N06LH8eHNBnyC74v3Igh7jCNMPbB_Hsda6cwSPKV2P_Fx5141Vwa2fEwXa1LQ2qgPRWyR7XP_2b2AhRpu0DGcGVIa4wNh0O8FInJG9BgKsh9oO7JdyQB9jcbc6bmjGiUzRFSYdziz1Yt3Xc4mXPYKnTw-nVTr5eEuY0N3NSOvCCGZx-1-H12GiSrC9KJ7C6TbltBDc-Kwe-HtZipQq0Vwh9FZ6kMEwi_yxJp3w4COSfIEshWxbXeOIH0aGWo0J6sUHgJFkHehKz_AQ4oDS5eNvqs7S_IJDr_QVJSG9jk9QEnpiM9sU2ZsPBxMZBYaI_EBkvMrnhqyrucWHOiYfZ-lOGzJJceiJSCSDVZAbF037gD67sQd8aZLrQ-aRp9GNSwplDbyewcLKyIiMncLsZjxTI8gn44mnnOvorhHkrqYq5yQlCLKjqjD6Uw0FGLu_6SnXm2UNwQ_Fr-R5yOTsU2kOd3ZKOIK1pSKi3qGT5XybRujDKnVBHgZM-KmKMNYxGiUD7ixHEzJ2x9K8ejXSuARK9y4ykJH5LqZRN1pMxr78LMnqx4Y4w58rEr58gjUuyCD26o1cjs9R8AO0yG7PHdiTAMKebuVKHD9DswdYrQ2iunbvs9iHm4k_37daul9TJrKqhExewyZ_CL4aeApKG_xhMSJ0s2rpPYNQqrORLvBo_-N6DO-zmt1FwVZj7_sQIlNa7JWfC9DQ9vJk0AVgot9g-u-w9XgvLgZDe7_UPHEh0GBpYiDc1mh01kiDM6guH_t5ABN_DzVRLsbTeyPH6385x4rI7q2WXElRgJ1-h5vInCk9oz-7A15Y1VAKzX6LRMG5tbk4tzRQqaWyTo3xHxAr3derK5DFoQmGAIdiUrnEyn9W3EtVA0x2vtH5ZMoHOOB0daIbuX20Mz8mvL2jRP9Xs0lqA47cARoWJdoos_K-OJ-hW7CgzvwFBKE4q_8WrwDycLmRObRjCa1dP7NDRPAr6-WG-PNUEJc-r6zaI9yDl0YIlpqPi-N4bV-2rnvOywyvAkDskbzWPCZSSeWGcHSGNxjVd4Odg6FSjRJU83zLuC79hmgkRmbK_DOaYAC6Jn3DdonUA9JxErMVIhtpxIyAnzUNpK9_O8TLnP7OoReAOyu1I-S7pFX46OsKllyBa9HjrKwYzEUMapYNq6QnRXLVOz8sMQQaiNsgOes5FLqwaKQTQoiSlfwFzSTzZEMLKScAKQt_uaL8aju92aPmfAYqkgV2Ou9dZJloroFrhf66GRPSxG_QumZoZGOGHFvKrnRN6vAis-lvvSWrUy8-ugmGkKDvUIE3gLWgrb_Z8C3BsIV3yzVT8l7emFw5o5xUIbJKWyfauH2sCnTA9dCFpEqQXnCT1NBfdNnRaAtUXYcnmESU5JouwmqhS9zcXkgVwryKqLvJ2EOG74mVHWWntR6wEr7Le-2VgEI0PMn7GYS7qXKBTIcdtcpZ73RjyWnZE5AeOUEHsVfD5Y0iI2bkcCbZQUvIhgjUWC3MJEezPs_Q3qQfEhr_KFQUTKGwSgfeH5ll-YTk2fc2FKREnSXeHTQgjr990nQ6YWOmOcXHS4wd3jifvW21d_tzI034xbQMUgFyv-h8QfyQgzqhhElrK56dpyGO8NU6ZUixljJ4_zGKg23iL_67hsNSKgsXM09u1ILZL3mCZI1WDAKzDqP806ZMLt8lQjzB3XgoyVyfN1ea8JLNr3GLIEOS1-S0anavyIMBdp8fcyT3NOfKztajwcxtXe5jaxk4haZmYFshL5V8kQQwmFD_zmmkxU2fKxcNpeig_MVCrhkZmStaprEaEgsOYntfd8QoD_jhUb5ia_h_At5xTKNL_6EiW7glHS9epDb9EtKSLh8aw9HFyXo2EDLe9YWEq2m5qSbdAkfFs0hsDWat2rIXoSujsIc5W5Jtv6snnpSSxPz92wPuzIyE7_YkO2BCbR-2w2EnW7-iuhAB3z0H2g87AvSWJfGseFkbwOk4yifn_jItBmCenKA-Wb1dlqMhjh5EGhEON6dW2rV_Nwxo-Iroz9c0lLpoVS1MZOBcXnV90ptfGozBZYWq_-8Pj_PGYCEd-gatKHKXRt9FM6k6tdkVOaTbY63uP8grT1yvkQoF40UoN9QB_LUlOhItivjoUC5cpDYUm3aQ_klEAoKXSA_kbNWfGiMe-1tPukb66FNLNV6C04xAN2zARKQxJ4VuHFn1hyoorX8CdwyUuX8oZbhEI0pgEEn2QCgBRhBPZEHWXPT8jXReNonRBNBg7RUYZcYoqmp2plfmr3XjtO4oviM8eLBoeybZvgnR2f_B3YSGMHYnEf_DXx4Ul4u9lIiLD8KzIUiyhDNoBs3AAozcZw2n5V-yyH-as9Io159Ao0U0k37GBthDjphcyxC2T6DXXSqPMGGe75ho5mBcsWA8jX9TMhuGy5R81boJVpxRPvMd__gsiGVaf_JaskYa7FEa-TAKonuTCupQLAC9ii2S-Vh8tWQzyhblHbCpJMugHKMo2rRCAfwIuMs8PRjmhpvE9fKXnmC_dmbHLAkxXeo8JCLBjZ9Jb_GBuyeb2Jb3Wj3GJPfOZBQ6WyfmsP435avuFKyQvNikHRYbypY8RWM_KS_yquVJtOawww2iP9u9EmZroPMz17BooNrCPm3vwYY9rE-Lf34LjdAhXQF6m7ocgAQ65rvzcYN7TrQyGCWZDr7GLyaN30bbPpS0uusZAZcVPOIdr5HVHTWgd_h-tnW0IdgkfsCD87z1BxExxVmMSgheKNYsm0g1Rca1u73RcrSgJslo8FRPp-CvHmYJYvNws7vWjLzMl810XvvQ79OQSA_Xu-bv8IrNlTr_MdvtCacJwdjXHq2fBpxDIAXee8g44sg19vy4VvHFlKzvcUTDOoHA9UzSblR2cmc2yHeaMbntG7rfy9iWumWh7LaIL4gMBXKg0HbKPuBozv-ZqaOensxYh6hEapL73RHB5KOpeHb1KdNaAW10fq1RDpOgY_0HphGEEg2rlh8zi98PdksExD0h0sJUDTj9ZniKw-OlCve8INTmO9hIRYO16gAyIVwO19B_TclDYRzrOQyPcKj5npaLx2EcTJsgjIeJBKcFoClvb5nPmNhDzDUQRZzvzecoUewArhLImgN4qLkm9z0z0_hbkbYGMrpIeWri_Y3SN0pdIKtrXu-LhOofx6hEacDm5xv1qqctlX8GLlcfpjMFtY1s8PwgixFOQvdLAdnQu75cFPcIkddb4iapzq0Q2wZSSz-KSgawFjrQaVCH4_joQOqp-jo1gFMFGA4esb5JmU5dtBdDWPi60vw3YXSvMyEg3YYDihODLM5CJImDilJvi6gbqaTQtDLwYIPCjvg7BQLEzhL92sfhvLthHzqfYgGl7Z0loMy1783BKYS_TsHgluqkFti27_LG_SwoCFmF9M_4vm2ejb0sxQweAaGzhq51kVBzeqW1eFUkjS_INH3guJidfnRfurakiZyaF1Uu0EccVwZt6R2z1ebjNo7ZTFmW-JQVsKQq-mny7-_yECtXfBf44ZZcbut0Q2o5_ToW8VEyU3tDqDyTdP2vjc3LJXgOQZZOrdOL9NQV6H4hBLSHhz7WZv32DrzXUHDyWL8TnW6teLbtToz-Ax4qL0rf2aEhqBp7uGi8L04vNACGsOi216agr0OQv33Qr7Xyn3Hnhx0NXe9CPyQreb0clxj6RHIt9z4sZKZIX6YP-hc5wNQL13dcTY2iaeX4FGMnd9G67Y5JHKMiAnNaCT4dlRBm_-dBu-gtGVrKMHcaGAKrdOaIREgdxnX9yveIbRtzjNwzaIYlBiISnBuDLJjtpHKtV0ekApugKpf1U7xbzrp_DIMkJJHKS96cpd6RvuLPX9dKOwpoxaR31D_mE8yECtiWNyQbCRHPOH7mllfBFBOvugkbDG8Ayi2zS2ReMAuDXSnbxFr-w-q1GfAmxsbIbsdsCwMIzo8AXuidf1OOzW1tExiw7r6xEI5c-jk9JdPehTMexU0Hl4gLjoL3BBBdENC5Y_Pm31MuvXS3wk9v925uxKjqrfrHzCF8HZvkARAVeZAJrqSqSpBnMM69n4a4a8bfy26aASW22ETAeO_trswOuzZ831y0wUohbw01PgSDYxZLiW8F03p44Pz5FfLHgI4V_KGXd0Wfd8MIVuLPxq1sTLz-Oq2LmxRHu0t1Nkn-AzLEELLBourysDk6r9c9yvLH4CSyqpfProYFaxKVTfKpcsVWfLKGAN_IyN6cZGpr4sT9sca8acIljqELJN25Cd7DTQoepDuFMp0Hcs9RjG6Iwv3tXodoqVwZcvlCPj7-0X0RpiNObqouNvOYDoF-d4df4Z8aF7l6ls86s0Ftf6qvMle5d3IM-xwOhK_HfwdroG_Y5rS1JHzDmnV2xsVWxX0DpKfHcwu_2azNiofYshfQmmxBjl3T98Dcx69k20Zdmsq3sUlXfpJKXSFcz11vWJFWXJ7xPsBaqGj4ny-bkaZ8Knp82fP-Ja06KCMQsMAb4vKQYU_-sUFPcz7Bl9F59zC05LpK7iVEGRkUfYU4rbnaUfuK3fweFmenc8UatcGjzV3qHxyrsZBY7gExDOLr2S2qotgM_Sj2cNKmolbpOJCouMYNcnWCqieKpLFQtLuUeZIMKM4wOgu0n7863R-E9mzCAPXv3HQVc6Ww4JbDxx-4Z_MNFyqckri48SWThj2BPEeSTAsfNM7ehCftaH7QlIqtiZvkViw81_jMNtr0Rh3jepNtgoRh_nsNh0wg16wpfeFR3dOAk_QIWWpyEzQLGzvNHxvFozjU76HCjnhHkD_hTVN2ymXaJ-BLiRFleI6muz8Z9BZm8N67PA2qVtcHBYLl_POACzaqtpz2jqcusTwWFmfIJBRJFOINiZl57E7VwkxkPhVygTnX838Ikik4ikrpEo0jO0SwLaljST8eHVvoxZgHkUhI7eclgqxUmV9z3zBrkjaHyH4EbIcgbJLa4MRf61vgecZltW3L8saDqZMSy0RQ6rHOuYlpBIToRD0RobL8ShPEmEcuWjy7ch-SGLZRSQBs-WjgBQltqL7X-PQF1Lrxz3DzGxQdmb6QGhIyBOV2sV00Ey3wSEwgZF9YmKKUTA8s91MatQHxtNjSPyPgWvXyiOB3L7EkiYnZ0uAy54WRNrlT32k5zO_ctq84XvJ8bsbmaT_lbbKKClp1vHENV1WPqIZWo52IfncLKXyD4vU96RLQKQv0aCukWLa6s6JMGI0TW0XINoH2Ae7ZyJeZ-CjMmyX1ebLTc-FHFrwRX4gcfJ5Kq42FNDeZ85zEGL_NVwVvW3JTe-zNiSkE_LEJbzKqZERyHTWA8gp-Y2DovlX4ktwOTxdJXuyXERFene_xsxcCTwVecm-aUTBQ_bCKwoJWO2yk1V_e__4IRwrhQHeHdxZDLcowaO4No1g-rZOG-2GrRM4vsRzYywRCtsp10HGtwKpuvpaQAGGrzzmM7kR20Iz5oBwxhcXqQFHRiryNFHR8Gx4aEhiSOagRYk02hVcvudZE6h6T4HO1UdIS40Z7DksCMPiHmtN7RO7pYfheD3-SDtwKOcp8RQSp1vxSgVA8fLxkQiLZwpf7lrlGtXHkMwmlfqXDheh68-OMXzd1D2G6gDP4bhOBV6jNP7E55g4xakLgicGx--0evRip9n2tnq9K7NIEWk0Sfdicr73seooJ4c4BFu0vX7NJdBVCD2TEzuLE4O5YztSnJfMjwmW7IjzXK_aFYJCy8lNZZYbFyp8yZ9_i7bq2sLECHZAOOMP0YPRfrn_HXa3wZI1aXbjPs2iru8N4UtedT0N1lzDyz-iAD7arWfJv-U14pX9Vl92-ElSWvzhbYR-T45zkoUvEQwuP7B12WKw6DSFrbZpVndu87aUyq6ic_JGkOyhnCqAGySModP2wsWS-MMnmNhBSYKQSj_3Ax1PpaGspjnE1hVpMezwb-9m0k22DaNiDhVxZsKg4BLXdxZuiGjjqyKMcpLNRNdz3jfsmHhNM-vridlpLP3wRZIdLAeXJyCnB78EBN-udnnWWeQ2ZcYwXMqa9VOi-ZRU7MQ4l6bIR6WpkJwkBm1W0X6ntNPBvn9x4MVtc_M8GugOcr2Xme742GEEkYqkjXc6oFNp2npzlaCJ8x34clrvH0Hw-UBkhptTJtXsCrrw28cSfK9h1RHNO55DFBxZfnqXVs6Z4w_kGP6Sqhrq6AAemYxF4sQXpY6LGfsO_mPxnbUIM3sprQu0l3qSUg6VQKLs2YamSu1YvVA978v5fsKafs1i2SD30iTxbFzSBSZImAXnHrl-zXe93wVBEie3EUFwZYojZ1isG6Ex31AZcHMvIGe5VdKRymD04gYAr0Aqjk1jymo9QuT0b0_Eiisql1Tkq7TaBi7Nw0IJHXB_5B6eJ3BqXv3Yd97x-MA2md9-ip2d9JAaMTff_qvpzBeJOHM9msJA8vACdhOWsjdFcb5QsslDJA2lODrJiVw0mD8JZ0Qv8JFlLuC9RLSzYQHdN0FzeFZD0aEpzEDc4gr-3TJHv0xjpdsdkks8QhpCx_WnkKVCvu33k1J9edUxB4rhAJDnqKTR62XOvfRe-Na4NFcA2S7gVrcCgy7djVrve9rjvCN-cVW_2HnKpTNFB0DZiMz6AFfgIsHZNU5XOWG-WanP6CMajZwxCZnLkAoi3-KzLn7Lko0Ew3dwuRSkDW5BDC-rDi_knXvwa_fVf8bz-jxIoTNsAM5S4exGWcegd_z2_XKd6UDMljzRhUoO9xSW8DIqaar_4J-v18eaQfzU3MBfWPzxiRVAuz3CjaX43xDGOyfg8VknuDXzeT5tDJDeo1TC5nXjLkLqK3ZBquhOFbg1bWEmuuLwzRWaGTLYf1KvobN6lb5YsmymNVCzKwljnyWFHSAj-KCLDNHM8owayAsf0XWiXlLulO-Z1MYj8HQ8kerLXhcodFIK6G5uf6QRzEvFa2MXpjuI4Qzh-R2Azzs6cnG09ZS1lZfp3jTIlBtCzPI0lmDtvhJqv8zzw7t5pDrdjMVTvoirjUI1h_BesR3lCGUiDyW7Pw36dKKs7oFQSr1GtBLsPdqwtNlto2LNdCWkJc_mI-FC9UH3R8OlCeshNLpoTtpRUSTAAmu13KzRgunO6UiYOosXAO2zP5UlSaCp_1M6QttnkDVQ3ruX2IjmJxtHBcprFk5owXhsM48JQzZfDmh2jkLb3ZFvji2-q83roq-8OaHhCorqnkhUKsv7hXeivaWg_slLTndeSVEvCI3RoRP9aC7sPT_I5AGluvPdZFI30nHGfhDfYrSSNZptMqki7KeQ5xOEEKHv-jQ-4gVKWvWlmnSIayhMfT9N_K1CVswLfhpqi1TreYXTaX6CcyrxXXSmFAC5tXMWSMVjzepIlnJb4A1Wbff_UBwI-mPbVTGboAyLqHRN6_xGFwmiXB1NB3rpDp20MLcxdWxK4PwIndpJigQ9RkshV3xrOIPzaUg6e_ytTETTR1p0dR13NdLqEuQ-ySORT88QlZGndKuZzEHhkBewKAjVf2lwX8ED49ekJqWL-EqY7yjEvrK5eGxC1nP57Uc3dwRhefGELUTTXfGAcz_CG-3OD4W6p_UCO8H3XQnYKJkY0N9ld2Dl_Z_bjs1ryJZ6K0Au-d4kzVaAHHh2TfXy9FzIAly9KVBluHty0KsFcEczMVLE2CM-tyeaj3Sn3uZzMkvgalTdgx8tEMFllOZYWkUl0P23WTGPajUB7qtPxjEr0Gu6PBZTCj7Rj1khmmjY_W3o3MPQpuHFVcchX16JLAgAZEhSw-JbHMwBhKRB5eccmDnF01rZS6LmhJzNvy4zdgGlq2VEddWWbF-E6VYRC94OWd17-HfIWt4I_b1dlLWn8Z7V7D72RPgWw8698KxnMFrSuUq4l0yVHpGRMY4c3iKEkFc_tf3r9gnFXGCj90By9rybbQwb_1dO3MTIL-qYEVzzC6WY-EFsrO5NAmBu9b8ltM23gvq74t0TNu91KTc4GGPjicqgR4PxZ3cxAnGTcwqck-pY6_cZwP35jPS9wt3tdbVduD-H4VvvkWLSOw69bvEkTo3S3nu8cuHt9aQ20sEtHYIamUxIxU25fCoAPaTAIdc9gjqt0Jp1VeAo7AdXFQuWQiG62tamBtZD5Duhw1zbImUwAyWOlSCiUDZMMjptLPtWkNexMMo9NIvlPcWaz46swJ58CS5yFg8zfKB8CgVB0PYlJX3cVQLMOqU-evysP9yxuIc-s3C2rjpcV0-6zGXwQwkRTO1FqVzVvdC9WgRnmJ1JqlGd9r4ku5eDN1OMWH_H9swdX5Pv0NUkOFaPye_m9LEYhUADKOS-SmeNGzJASGvphfufTl3OQh7u-m4Uo3liob0uZ5i3qwfRKxiHRceBq40zoFvKMQGdcmpm1wxfLrY5cu1vZmN9tqvYk2BKh6rd14LIqkQcBjqofbwIOXaoQoRsp1kvEhB_Y3voQFZizd_WqM_vTLdGkLAaChu1TePU3Vp3jOT6KlqU4w9IyaZCJ3JqcHbFymEuO5AkiR2uavb2xPQ7zKws7YzM5HAiZ2rtTUPnWwWp20zEaEhRiVJjugfpCOIuw2lQ_7vUR9IjeA-VFP7KexTd-anN5V2wKvBxbDxthiKOWzDl04bG5LkV9-l6x-oWsUS3uZKI4NY5gATTGYTP5bEzcNY1X2TA66SHhNY3dN0y_IZEmpbgq9VAhf1NsmhQNrjc3LfwN7_PDTn9vuwbNTSfCtEy9qxsutT3zWn2kDS_Xt5V07ZEtcDsQn81Ke6B78fJlYnXCWuGpVTRLSxyBcNYqIwTFkpo4RViK44VK9jDgcw-SPpevNsrTm86G3swjHH3zSEK8GaaQ8fnsTEgmHqn6QSuyG3nLdsqRh5rZsZd_BMhTe-3lokCey6sY7t3CYx-Vw_k0taiXoP9d4p2nboF7zlLZmPtp1Uegi5yTSIMizELKZGbMawt5AtM3kZnKFDANfSzasDZHDEik9pJpJ2Pt8-D2SyCOiU3_UyZxfL4WteGyp1Dy4uDsvGr_STF3ssBBa7shBSm8IHLBLjaSuDZA-nfQSOLemck2DiqwVraaett_YOtVxvTa3xlIyMx21UoMMWb7J-2CKfF3LpMJuilrvwFqaATEYC0neNz1ckzx0LFgYZPWfTI0bAI9Lu9v3qXDgQgz9t8z8U1hOs7jDuL2m_KmFnNKoBaRfjsf0yb2oIoIVG_EjZ64YN5mjuO5iuymtpyblV19ZNO8oumdnl91anE1TZAvFQ7wY0fp3X2ais-FtYKNn2HSc-eMvWUg0tXZpnfdyuAIj_dZkNMsha00EzQ0dDw0sgi5K18sZ4uvGgEj1aU-sxgO9SNuhZq6dIPscooYM0S6oaRFS5jUhAHvRaCkrXFc_mF9XHdEsOKjEsscOGN3QEe2VLA2-PNxDioiKwLwwDcKcbQTns8nfYcoSH2ZUyIP7yZTvNBf4l4hd0c5-4B0-efxumkCaQyxqqkGfs_4gXWjGxipn5RLIdgyIK1Jss5PB0zG-lBBJxZ57EEgVVLofPvTHQzKAGx6zYaEg_y31no7ltogdu52jG2J2rBKqE3_-CL_s6Sb41DdCanD1NEnoccQm6n85pXTCR-avtJmjJADb9laZF6ZUL_3KsxjS2soFMysaYSTfIFXfmdmILVR0PEphD9EJYdOtpJzOtcIGMgeebgxve-8-kCuGFhFEdxcAadV9olddYpcqDO9dYJS3XP_9-ymv66W-74e5pX22Ho2wC6vZtT6tJrWRFfDq2BBVfGu24fN7GpozIgGpbwMHrGsW3qplRMTJdCwWCUljivRALhTEUmib9--3gNUqaTO53djyTjd4jk_ZbFAH1srpFng5NjtbedQ10ZUVLiPFDqmDAqUDh6cLEC2vQRY5Uh-30gAjktAitMCkrl2TFptKXd7l5vvY_EV63XzAYLsJLCQjv1P6qyEI-vCq8AAI0y-86fk6_dgmv-LPIxJhxeN9kBrP9To2U6-gFju-eWpZUDjW9CmvdRTgKaDH0IXc7oI84knyCPac1MXf-R3-pWYUHtEELTdONpu4WDyMHcfCwNwgXBGLctaRmnsvNrM7S16p5lCL87dq1vjgPXHZNVh2r8IL-lFdZrHWw8jCkFrLXxNHWmguAQ_QHpTI5bhk34GyuEaQ26To2-anZzi15s8EfpVIdCwHOVKEhPXRPsHzYj29IHjjAGtEVFlUydSA2VUXekS92nK6T_g2qbDgAADVq4HVVJKPoAAeM-u6ECAFgna22xxGf7AgAAAAAEWVo")

# %% [markdown]
# An invented student's solution.

# %%
import numpy as np
import pandas as pd
from scipy.integrate import dblquad, trapezoid

# %% [markdown]
# ## Birds on an island
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. You pick a bird at random.

# %% [markdown]
# **`birds_joint`** (1 point)
#
# Give the joint probabilities of its species and colour as a list of rows. The rows are pigeon and gull, and the columns are white and tan.
#
# *An array of shape 2 × 2, each entry correct to 3 significant digits.*

# %%
species = pd.Series({"pigeon": 0.4, "gull": 0.6})
white = pd.Series({"pigeon": 0.5, "gull": 1.0})
birds_joint = pd.DataFrame({"white": species * white, "tan": species * (1 - white)})

# %%
check("birds-joint")

# %% [markdown]
# ## Colour alone, species alone
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. A *marginal* distribution describes one of the two features of a
# random bird, and ignores the other.

# %% [markdown]
# **`colour_marginal`** (1 point)
#
# List the marginal probabilities of white and of tan.
#
# *A list of 2 entries, each entry correct to 3 significant digits.*

# %%
colour_marginal = birds_joint.sum(axis="index")

# %% [markdown]
# **`species_marginal`** (1 point)
#
# List the marginal probabilities of pigeon and of gull.
#
# *A list of 2 entries, each entry correct to 3 significant digits.*

# %%
species_marginal = birds_joint.sum(axis="columns")

# %%
check("birds-marginals")


# %% [markdown]
# ## A marginal density
#
# Both $x_1$ and $x_2$ run from the number `low` to the number `high`. The argument `density` is a
# Python function, called as `density(x1, x2)` with numbers or NumPy arrays. Integrate numerically: SciPy,
# or the trapezoid rule on a hundred points each way, is accurate enough.
#
# Try your functions on `x1 + x2`, from 0 to 1.

# %% [markdown]
# **`total_volume`** (1 point)
#
# Write `total_volume(density, low, high)`, which returns the function's integral over the whole
# square. It is a test of whether the function really is a joint density, and not every one will pass.
#
# *A function of `(density, low, high)`. It is called 9 times, and results must be within 1%; points are in proportion.*

# %%
def total_volume(density, low, high):
    return dblquad(lambda x2, x1: density(x1, x2), low, high, low, high)[0]


# %% [markdown]
# **`marginal_density`** (1 point)
#
# Now the function is a joint density. Write `marginal_density(density, low, high, x1)`, which returns
# the density of $x_1$ alone, at the number `x1`. Try it at 0.25.
#
# *A function of `(density, low, high, x1)`. It is called 10 times, and results must be within 1%; points are in proportion.*

# %%
def marginal_density(density, low, high, x1):
    x2 = np.linspace(low, high, 100)
    return trapezoid(density(x1, x2), x2)


# %%
check("continuous-marginals")

# %% [markdown]
# ## Colour, given the species
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. You pick a bird at random.

# %% [markdown]
# **`colour_given_species`** (1 point)
#
# Give $P(\text{colour} \mid \text{species})$ as a list of rows. The rows are pigeon and gull, and the columns are white and tan.
#
# *An array of shape 2 × 2, each entry correct to 3 significant digits.*

# %%
colour_given_species = birds_joint.div(species_marginal, axis="index")

# %%
check("birds-colour-given-species")

# %% [markdown]
# ## Species, given the colour
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. You see a random bird from afar, and can make out only its colour.

# %% [markdown]
# **`species_given_colour`** (2 points)
#
# Give $P(\text{species} \mid \text{colour})$ as a list of rows. The rows are pigeon and gull, and the columns are white and tan.
#
# *An array of shape 2 × 2, each entry correct to 3 significant digits.*

# %%
species_given_colour = birds_joint / colour_marginal

# %%
check("birds-species-given-colour")

# %% [markdown]
# ## Deadly, yet rarely the cause
#
# A health report says that 1.4% of all deaths are due to pancreatic cancer, and
# that 90% of the people who develop this cancer die of it.

# %% [markdown]
# **`p_die_of_it_given_have`** (1 point)
#
# What is $P(\text{dies of this cancer} \mid \text{has this cancer})$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_die_of_it_given_have = 90 / 100

# %% [markdown]
# **`p_cause_given_death`** (1 point)
#
# What is $P(\text{this cancer was the cause} \mid \text{has died})$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_cause_given_death = 1.4 / 100

# %% [markdown]
# **`interchangeable`** (1 point)
#
# Both link the cancer with death. Can one be used in place of the other?
#
# *Yes or no: `True` or `False`.*

# %%
interchangeable = False

# %%
check("cancer-two-conditionals")


# %% [markdown]
# ## Back to the joint table
#
# A table about birds is a list of rows, with a row for each species and a column for each colour.
# There may be any number of either. Each function takes such a table of conditional probabilities,
# `conditional`, and a list of probabilities, `marginal`. It returns the joint table, laid out alike.
#
# To try them, make the tables for this case. On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan.

# %% [markdown]
# **`joint_via_colour`** (1 point)
#
# Write `joint_via_colour(conditional, marginal)`, where the table holds
# $P(\text{species} \mid \text{colour})$ and the list holds $P(\text{colour})$.
#
# *A function of `(conditional, marginal)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def joint_via_colour(conditional, marginal):
    return np.array(conditional) * marginal


# %% [markdown]
# **`joint_via_species`** (1 point)
#
# Write `joint_via_species(conditional, marginal)`, where the table holds
# $P(\text{colour} \mid \text{species})$ and the list holds $P(\text{species})$.
#
# *A function of `(conditional, marginal)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def joint_via_species(conditional, marginal):
    return [[p * share for p in row] for row, share in zip(conditional, marginal, strict=True)]


# %%
check("birds-product-rule")

# %% [markdown]
# ## Prediction and inference
#
# On an island, 40% of the birds are pigeons and 60% are
# gulls. White birds make up 50% of the pigeons and 100% of the
# gulls, and any other bird is tan. Think of a bird's colour as the data, and of its species as the
# parameter of a model.

# %% [markdown]
# **`p_tan_given_pigeon`** (1 point)
#
# What is the probability that a pigeon is tan?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_tan_given_pigeon = colour_given_species.loc["pigeon", "tan"]

# %% [markdown]
# **`p_pigeon_given_tan`** (1 point)
#
# What is the probability that a tan bird is a pigeon?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_pigeon_given_tan = species_given_colour.loc["pigeon", "tan"]

# %% [markdown]
# **`inference_direction`** (1 point)
#
# One of these conditional distributions is a prediction, and the other an inference. Which is the inference?
#
# *One of `"colour-given-species"` or `"species-given-colour"`.*

# %%
inference_direction = "species-given-colour"

# %%
check("birds-prediction-inference")

# %% [markdown]
# ## The coroner's test
#
# Pancreatic cancer is the cause of 1.4% of deaths. A coroner has a test that comes
# out positive for 99.5% of the people who died of it, and for
# 0.5% of those who died of something else. She applies it to a death chosen at
# random.

# %% [markdown]
# **`p_positive`** (1 point)
#
# What is the probability that the result is positive?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
cancer = 0.014
p_positive = cancer * 0.995 + (1 - cancer) * 0.005

# %% [markdown]
# **`p_cancer_given_positive`** (2 points)
#
# It is positive. What is the probability that this cancer was the cause of death?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_cancer_given_positive = cancer * 0.995 / p_positive

# %%
check("coroner-test")

# %% [markdown]
# ## Checking a table of error rates
#
# A leaflet describes a post-mortem test for a cancer that causes 1.4% of deaths.
# It presents this table as $P(\text{result} \mid \text{cause of death})$.
#
# |  | positive | negative |
# | --- | --- | --- |
# | **cancer** | 0.995 | 0.01 |
# | **other cause** | 0.005 | 0.99 |

# %% [markdown]
# **`leaflet_row_sums`** (1 point)
#
# List the sums of the two rows, from the top, without rounding.
#
# *A list of 2 entries, each entry correct to 4 decimal places.*

# %%
leaflet = np.array([[0.995, 0.01], [0.005, 0.99]])
leaflet_row_sums = leaflet.sum(axis=1)

# %% [markdown]
# **`leaflet_valid`** (1 point)
#
# Can the table be what the leaflet says it is?
#
# *Yes or no: `True` or `False`.*

# %%
leaflet_valid = np.allclose(leaflet_row_sums, 1)

# %% [markdown]
# **`p_cancer_transposed`** (2 points)
#
# Transpose the four numbers, leave the labels where they are, and take that as the table of
# $P(\text{result} \mid \text{cause of death})$. What is then $P(\text{cancer} \mid \text{positive})$?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
and_positive = leaflet.T[:, 0] * [cancer, 1 - cancer]
p_cancer_transposed = and_positive[0] / and_positive.sum()

# %% [markdown]
# **`healthy_but_positive`** (1 point)
#
# Someone who did not have the cancer tests positive. What is such a result called?
#
# *One of `"false-negative"` or `"false-positive"`.*

# %%
healthy_but_positive = "false-positive"

# %%
check("coroner-table-check")


# %% [markdown]
# ## Everything from the joint table
#
# A cancer causes a share `prevalence` of all deaths. A post-mortem test is positive with probability
# `sensitivity` if it was the cause, and with probability `false_alarm` if it was not. The joint table
# of cause and result is a list of two rows, cancer and other. Its columns are positive and negative.

# %% [markdown]
# **`joint_table`** (1 point)
#
# Write `joint_table(prevalence, sensitivity, false_alarm)`, which returns that table from the three
# numbers. Try it on 0.014, 0.995 and 0.005.
#
# *A function of `(prevalence, sensitivity, false_alarm)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def joint_table(prevalence, sensitivity, false_alarm):
    conditional = [[sensitivity, 1 - sensitivity], [false_alarm, 1 - false_alarm]]
    return joint_via_species(conditional, [prevalence, 1 - prevalence])


# %% [markdown]
# **`p_cancer_given_negative`** (1 point)
#
# Write `p_cancer_given_negative(joint)`, which returns $P(\text{cancer} \mid \text{negative})$ from
# such a table alone. A negative result is always possible. Try it on the table that you made.
#
# *A function of `(joint)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_cancer_given_negative(joint):
    (_, missed), (_, cleared) = joint
    return missed / (missed + cleared)


# %%
check("joint-is-everything")

# %% [markdown]
# ## Your progress

# %%
check("joint-and-conditional")
