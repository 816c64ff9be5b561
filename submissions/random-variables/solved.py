# %% [markdown]
# # Random variables
#
# 14 exercises, 32 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("random-variables", release="c7e2d0b4", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4PqDN7xdAD2IiMc0K23NZCeYZ-Vr8JAqSNwye-SsYcjNxqSidL_RotfFU4BqqGJtRneXctzWIjvt2vjYBwWpOh6AKT_pG5rIASieoYLkofonaU4K8Evf_XrdQLM_gmitv3cI9xJ0wcCl1yEAa14lgS5H5J-v-C9mAXCxXk59lmFQ-st_f4l0KA8ULBvMMBTKyHNzaCf3XEmQ1pp-Z2vGiXE6ZVK1UyQotG6i3X8qfitt31IGXcpdpz5F_LZlJGD1bOl6OP_F2JSIbvxCVi9abuxRCVxe7cqcaaKrT4eTudxyBNyqhzoNposikpw4CFGcq3Y_iFn18_LzREdFhHI_mENUfdVNgv4BpByVsZwApkV8hoqLWJyIBWfoCmj_wMd6WcTVlkNPKYlsBQ2FVb4U4hcsv-HrLBaW_05ylU5fhpTX9KpN6GRDFlSDQsjgsqcQt1M_ijKsFIeRRF2jI0d4HyQEznywqHBxeogzqR3T3mL4JaxVL3Rjo51nV_cJRyxPllIZi-1yaxv9rt1pmkcdEIw7tZSm1QtVdwhR9YLbW_fmGSWxwFK64TMuq1-XDVxxfi6v_JyWP8mB4IR0R2yLLmb-k3X757rzIuB_k-JGLpsOXUkMUQxULgWk4sy-t0qlFeXRatBFQmuCGtg0ysHA7MDiRWDeXvP-hHkQrIzVNKX_pNxn81Ck5VtzqseIRtGzqdpGiD8R9GM9sRb2X1Fn1bdD-dehswgUO3fLJbpXAUr1kCMOIbQLyJrc1yRP3BcdhkmGXL636itT6wYlefOR6S6PnZrlJZHnT_xnrXNYJLQwzxINKXZAuBQv60SYy7B4pk8wAHPFlniiXiC_u8c3oBakG8H1NswISbddAo1w8lNPDzQOylLgQ2b-v4RU7eR3rb_B6-374FN2fY7590Z-XoQnwxYxzI8TCeAPirDGmr01PS6z9dj20XqIM5trkrG4tFSqgsTYea6QkosskdXABHwPBOj3DHMILSgHHTS5cThJqIVrPpmwJK89BMI43Uf-XL8ULEzTCrqnDeYSCzSPf6Q9IgPji8ER751Dlsjn1BkKfj6MtVx5udQgm6INVnqQkCXRlFx5TWhKlUbKL-gsPND2qq4oi6I2nKxnKHcidbtPiJZl6-n2MRjDGN88CdupuTTlCBOnG3Am_RL5gHMF58DGI4KzkDn5hBmvjoClIpoPn7mAdsKeSAjRSItLgSDTA4mJAArEHCbpsikVAp8h71xp8VOh-UkCFay-lDYnjjP-6eAvG-IoLqN1sdE4iZxTSdZKwHY3Lypxq3sY5rStBhKx3dxFB5VmDMVbTrtfqkxyP-6Ym580wjUVj4zShkDd90pKt5OvC38TiKfcJaTg12P7kEHQbfkQfOyMa6Ds9--uMa-Um6bFL1qJ3xN1Q3tLWfObhiMtuxC2uXqq-hgN25TFmOCrbm2VqQVuZDSvNybVceOc7z5frdlNyp7Fuch-H-38wkGsOPrG-53d7hlfdgbEhsPD6UhAJDcTFe-3rH_Dz7ttfQ20RFbn1k_7vyTYVb7EJs2EccbiB41WXuY-J2xp71QluwDpzhUUv9dWhN013RlA5JuG6jpVM7SHxxvmUrIH00z4Ve8gg72lT-DjPQmfhjTnh-Y-AqmFUsz1oFBrK05MBylKNHxKb85j5cw-kqBu9BrMvWojO3jflQiCxLsEYcOaqejyk8xWtIxZMsP-aKzSnRsLIdAnPipm3Pe4CaTzGrocOpeWS6_sXUFoR_ZVVyU7mfcGt4SgavjnXyd0fUDTpnWG66vflhiAmm-wArl0GBMDT7shv6IDJ1b08C26MnOu65brTPEYpo0cmC47zMIj8vmLnxl8xhJq2nudopCX8DGNKyrVk8BWRazVj9_RB2DteIuDw6afhG9ETHE-fYXvEoVDhSRuZl7Jf4dV68lT4DkB8NHyS8JJSaChdpBVxc3Z8fhm_FZawW4W4hLiXmfMW2_qC6WrkqleomaKSyDqOZxH_JragDB8ev9NN0ZHkq2HRvieAzKDYBMLxY-Thx19GwEZddx571m7rWssdzUQKszTnhdC-AsQWE8jbVKI7Yf2vUI3NCfHBQhtiK1BbutFoyHhqv_w0_TKOiyrlIyawQHDggw7FlJsvSoIoaUAM6B69Bt-nFOVRSRPGZtRykG7XVGJ_uguMkLHZ9L9cQu3FNP98yO-iWpn3LMrrkqmRcCpI9d_JE2CpBdf4jc2Hdv7jpuaovcVapHTHctweLKcfMGaPkQ7G33DRHG4Ccn3-tpYF5Rat5iGIcZj-_Wtpu5lMZ7rbwd4YudKLj6mLAcuWvqeg9UnRNuRtmbvFLoJC83BMOiQg195o5MESN0t_njDqeMGCZe9unLxUzMf-Vpn0Ix5pkdHQrPzVeWoGBrKXIzSw0iiWPHiL6wft_LPaamBDnC9X_b3fdtM42ltFTaf3E-yxyI1HEgNHHkLKEzvimzNhGrfZOmmh2zud0eoYevTm11Gi6KTw09AkxcNH18gU8139vyQsSX9H7bLOnh9G3Bt9q32CgXJAISG4rVIYXsqHzRmTIIctlixlH3lMH1EUCgpf-VusPnzkNLuG2x0YXqrSd4CNWfSjUGh31cgNvzr6a-CMEK653ME5-g_7qq7JR5koc_qe3AIxSs9Cmh0Fpy-bRVwSPdNam6EJ8FX0ZZa0bgwm7BahHyPkwsloxFUaMfJXe8VPu04pUawfo2aSeeeay2ScFH40g2Jq_jndqd74iHkmrMCU0glPaOLv0tkpPbUq-qKjFC0v3BTDkg7nWy4raKA-fbsdWXcyYZ9cNOet84yzHqSxl79Jqu7Ky7Kv4ekA3ZVeKMvsAly88_lvXNdr5vPRL3liiMnNXqzOXAbv6WBJmi3fpXlwhNJs9gY0qj9xvG3dD_kvFR0ikJdkKz0fXq3ELDr6aHiR7eqVY0YNG1TxBafC0WjOuVPC7VXNzIeGZk2UT4khAMLWcipL7wUHAhmUkOqVAl3SJqrUk_OBeHjx1Hdmq6ZAywoT0_DBUqXGMo37jruOKec8freJ01AIyPs0HN-uKk4XSqZxmSu4y2_uXfyv2crWEiutvLkeJ-tEYA6Fm9AoQ_VxQbfkacGBuyFwCZOy-hw8rYBRYb_YDQ-hRp5qt3jSRAjkJI7BItIJlx1jK460t25JWNEIt0w1SHD4IfyhQFk7mCJJSJZI6uSVSmK_dW2ODk3kA_bf-2AOo8cor5yhoDPFYYKL1o-vXw52T78pyYHCyxFBIcgFwQvosCtjTLf9wmvwU3gZqMp5DLox8xYTzKVeaa0fopTBXrgn8cb98YNM3QRZJAjiR5iYRnN34l43Xz7wG1BRwmTHAzvrpTXu07FBfE-V80DRF0kk_okDdXFeJBQUal29imtpbqoKbnsCbJrx2vUyh8qHHCzf5saG5ZidK9IHjZnNPITGQ4Teetmav6GJnTZfy5_Mvd4xTFIDp4GGnibVONisHGlPBB8UomMSgu0claQAymW6iFGrDjSgxl2HPnIMTcNxKBQmVx8zMt5NWwqiugocTqHu7wopk_iHJmXeOtFs2MBALRnY1sLZX_2p80i6ErpTxoYeCc58QPF8a42it2GS9HWW1NruxjeF1O1HqH3-SyJxfcsaJw2tHT09gMO3Dj41m9vNQ4nVksM5zIQfcDw74WPjXMpsQ5joonuz46SZazkYJnlR8RrIf1nHM_myZwG-5iFw3fsMbvty9j4BSZmioobCGKlBeaUfZXsIvcgkObzF38yM0Y0YeFq4uTv2K-E0Q6WvIYR2Jjh_cCvgYykX5ZbprUb-rIHuH9s_aWBr0WVW6g3358TDkGryNGWjGcJ2TKccWTEiksW9vCX1HlXM9vT2ecaEPiloumFsvU73WG86qAgVcM6-VZQ8hsUFGXcEvICUwHwv79jvCOCrd64aDmEdLPZJJesIufAjMUsnFjQTaWuvsNPlilIGXyOlMhjBOClfu6dgNPOEgMrfD6CnqB9deZjkxN8DEQUwgWj_D-6lshs_he7MBbJDMndIu6FNJ6lheobqtCM2J2wxkCNgWkEr6VRy4CgYXfc7QqBqRKbUSTOs1oowzlPugwvPeJBWV4J32kXIfv7hZFIUrXePiNoaa2m6OSOWGYEixWJkXqRmpYzuJ3LYGBTOylWSq1l2lYbfrWrFHuWqmiig7vCKHaVqke-_29MlL_3htbxNcymug-HBaVvnGwwgHrlpq1r0CauwS7V_yVh6fFoKckjBksS6AUkcxu_6XfATvOWlljLpSli3qb41v7Vw_UoVYOPBxi_NPwubd0pwML3HeHUnkNLj7xweKq97rz80LteNPulS7Z0k2DxARunIVMGeBdn0SQnV6_69ByHZBfF3Vf1lbo6g5WYVduUV4qk3h8d1izYMdfxTr0lmUd8mYAYAKPs9bAYSTLssk5pBJYjeSYDv9IO0WjN0kPUz5jksSWzI6n_CChDihioYcdRUBDlhP6oc_W1gMANHamcKQ10te2htRUgq9d4yiplU_m6dhCmCG7mwmBCg36xV2hL0-MH3rugNIsm85bh7Wok-nCON2qPlJZzDsDwkviC4CMciTE4RhLOJUr84caRC3Skyn6bfhioGtTPfZhCd0b4f98Kv2uJpkr_YMBpB5bYMPqGx90FbMJsWCEdVnUMu-8xVYxygEu5YZK2u6l5s3hhgMmi-WS0n8OEcN1WXdk0__LuJef4mnhLK_ga9Bn4lqyi3V3myroKOM0abhmliqKEH3CFR6-CfK-RYpZcNrAaZmnr-_lzhhhpKwruWTEHUSu1NFl1HQSgo5WznaLaufYomAJJI6jC2oZyDB6ywjgWpDdaTZJaFJlCs8-b2X0tn-rWNzCWFpduKVvSJhPuJKuGhYfzvkNGIyy4A4Ep6ioiybO8yHF7Pb3bvEpOaqAI8O9PknlcAtZhO1qGCOEmZ0C3XurBhImdIjZmYZgMTnQE1FfGGuEGdnKaq2cDtzyS3eCb8XiSCH-TKV-mlI9byAfWIgqbibGsQHsH15Tj70VlcNY25QNukp2MRS3mnnCdsWFXUz_m_zDhBTYLtQ_zNQ9uruznO8dmiZXadJFZoDNw3poMlF42D4dXS-1o9varh7iS2avpjjQx9F7-k35Rh6HhxSBRif45i-4ZkCDVaEh_wudgoH4t1Jj71z9W0jVRsInmtlaE_H97s7CRX7SiedgCjUWQZr-s9lH8F8AR6pMDmm-3WNysXkglNdzhpyS3nPwGVO7nD2P3pyE9JPzGPiG14TALRNDgP-cwORC12n3JP6FEHivW4gK7WS-cBN8h-TOoZi6Bcls_rWPU0dgTLwHbHcsQC1bXxj9N48M23JhU4TwPoM8NHfQZXXBdgO92TyoMWRxak8Zew3pp0-7irpZpy7tLNyrB8e7fjp_YkRuY9Sg66xNBFPjaM_0HJNoQoycTvcJkBU0NMPpJg39VhHkPpFIOutpkzRZcFg4YwJPak1ucshfcQDq1YswgfdJLgAmZSIajOjJ4Rf37V98ZQ9XXS-kASJ0GoPDmxfxS9fCX5m7jn0AM_bS8BsYUM1vTpH3hClIE63foig6dugReG9z09uCdPap3_yu-Y1xMQE1AcHpfXHlvTwAt8JlWTuc-Mcoc_oKo1V8GO24If59KvW8Tz4tAopS6DNWlke8uJeq6_gNCxR_tnwvVjN0-BhLI56_w-uwhLxgxd8aMcs1Wp98do0XzWm281Wtx3RTCNo0WRCe2_OMA5g95wk_Igb5aazy_NX8I7zFc5ZDWWzVYgIzF9Ggey-6SfqvW-SZe0AiptJbH_3JC6QChdP8cO0Sqilmeq2lKKzn_2s2Oztwil72VABOQmuixiSpCrpMf-FW0lvQjxS9Ht5oZgeGJXeSlQe7iD6cqWsyZUXU1BhjA2oCDF75BJI5t4lA_nLEIu-5Rr_rRP2WfYnhezheAWUN9oDcp6SyKZev-C-xZ-YmPOzKfFstCkEJtQK35tfFbSBPn6WQwtrYpn6DJ5dayHThzNewLm4Jn_hMwJ_I0iZAQcQCmmDONa5VG0tlh66XCg5Rl-RlIWEKRAqdQgMkWVNW5DfxeB3mdi7AhFm1nPgxzr9v-kmXy41cj6SzVmNfUfSvG0afwnOsD7dXzKlxfMoRKaon741tySx1-cQ35FvrV_BsnvUdzkKLIFqi9keYiUd0PUUd1toy8IB6bnamizY_MQU1br1lBkOBU9IuZERzuqoUcKHmwvl6gSlaL5ZYRM-mUDBBQge0qVRFXx2f3Zvfhf7-aICRmHOO_eXDtjLkbG7eW_76pGwcYFGn4LZAG1N1OWX-_61TNOWVaVtAZYFXKQfbQICmj5g3qZSLr8wVnuJjf3U-E2PowRSqdQGOkiAOQqm-12bvhUFSEkAQM2pWvzzluu4yV3IubDD5uyCWbdRxaOx4pjbfI5WAlqlJHN-b04fWaz1B5BH64SBv3NdVuoEOM0RLISpRTO8KNfIaRfdallJFbzb19HJQFmtauWmhf-PpTP7oVyl0EeB8YYNQyLmMUC1QKMI-Hh7U9anaC29hISGa5jA1-pecXJEI2YlMRZIWlDlbRyfe2nXonBW7Lqu1c1KUXlPx7UuJysbkRF3QpNUUdYU2TlJRSy3crxxFEp_nsZV5xxmJ_dMO_QHjErSAR60JUHuoPuR6HaDl_uMMO98eBbn7M-ggkNnM0EQnNCO3SNQb0N2rk1tC7uNxO7sO5anv3JYzv4yUWn4le5dMj7k7Y0O3d_UOgg74V1qi7dlq8JHou9ubTigx0_2Rn_iF3CDRb0ijkQtvHFRhCLaYyWX2wqmLaQ8j9scBBlduPQ3K-LtbwxCqq4PUG4O09bWUbwMRmOI4V5veo_0jzFRv6Pll0RaY6YQtk2Y0KQO1DOUWnaTTN-oZpkL45dQf-bkW-t-RproZsIlxgotbXEYBYFVIl8cREQNAIddvex2LpoOxFhXj160kjeL-7x_8w4k3clJ89ZuUFLsY0bkHtVRfmB63-TuevodAuYeBmGC27ffAOtpYktvO59wDAgT0fhiEEaIx-mYllDz31_hgUSqvYzHylM2Zl4QgNNtzyZcvzoP-uF_PRo2_3yoFqxWXsQS2CW1X8bShzme7dZJ9aeH768QMPo8xMgYq3iAxOtVoBaXBSqRQVVnYfBqHk0Eu8TNL91FymqNVwbzARRRHKxOlE3hf4WaXlwJ4MghJfdw51wG_2rYz2KxHqT_F1HjEOAGDNlXBcr4WtDmmL3Rdfctzg2tBu2VX4Zy1HTjKD-uL--p7kR-MuDV7ynDtRBiSF89fx_bfRTy_aJ2w4K3sGQwqqUxmT8qXf-x4WvhQ91LVaRJfJgJyOB-ujI4AcdxPvWBL85HZZjRsJdoeZ7lM9hPvrw7v9UIHeDD3TZqevqUrWVnxyqHME_F76SuAdVr6mnknG0Dx2eEMJ4HT1oeJWR936u1oO808LpQBXNOIRlkvP-2oPP0q1qVtEESAMhaEeNPz_HrdYQTaHTMMregxdPPBG-n8kjgo953Jytm_VhXmeu_X9fXJslRCFfLM3YCTkOY1eKYBpOISghxOHUEgrCE8vbSwMn0zWJNPkDu5ylh3SQWf8yqpGIs73UkQiwthepdoao9FRiP_lpxSFlOaWnQ1Tar7-Y6_-j0xb7gs5-N1BT45r0GkJT9JqNDPm9IoGpJg_SFARlbHwbayOZHzAkUbYc7bqBUyO0He7JZsLA7ttiVXIHHaJpha4QgmfISjujpfKGZR8ktpau2IWKTa4g3EsoPvekrtzGXjVMEMpAJXWYoh8pYCtAn7zVVaD5nJx08sCe5191VECY9KHLtQZ98kTojUPJLJjjpFdCt9mo-pjeeFqoWok8AYHdbVeBMd3Pt-t1KJm-UuLZT-BcllrzeJJelhmN1ji-gglte8o8Jw9memA6PWmZqadWH8Tp6fCA1M3KX05DzvF_gNH5C40aCy5FOyzLZ0blz1sZm8K_vRgVFUJZ6yMevPO38dO8SMyOWkT_GJr96Hjfc1Vjrzt6yFgv-ZAu751vAuboHZawIOakdf-rV8j7F2wsveqxIwZQ-sP3KMIgZrmJ43_dJIaYKqJnbsZPoIGpj4devAL19T-1xdznIYB6iVLZSzOfB_mBGbv9EQy8oLLf8PWtFqUfRT7p8yMsBwctfVw-nhJnZlxgvwz5iXyah2yAWl1ok2zhf4CiPbyTk0BS1Lwd444XvE9mL-tD9B043l8HlZzSQkk29I2aRX5J1fUc7n0a2tIP9pdbQ1tF-JYNGpXCzeueFOc3ymIGvEbm9Ww7d3VqYCUY0EPYKRSRMldHyDCrKJKUdE0m5ounDy0tW17SxONDgsDqcVGJTBfNXyFGXxGSIsLgpWy3wpPTIoGjWfHqfY9IrxYbfWWx8Op6UZc6NvZ098X80bLcNweUffSSGEtYshBLO2Tff_kMKMXT5UcgeCEbRdDoWhNQb7ruI2mXE-kP_ev3F2nljBY5ztq4QxzwTl0AQ8pd6v-JUvqENtM50KWL7S-YGqaIWzrGfECDwsgpD5n79SeTZwlTmBIWppQp_6HnLICevr7jTcvHeeMBlrxCQC5jenwkzUPmJartREmjGkufBA5tDm3dttLOD5Wl8GPHNHsyehgx7_0EreNfTkBHIZtE3FXiGKDTj1Q30dS7NMNLd1BubqRKd_KAnCx3jDda3falb42o6at7zr-T6VzYcbGYFcjLZRdLev00yxFUV-CrXeVEo623RyqSZ4eEawVBKe6NQTPvjSi8gbRpRGHodnxAZ92DAtZtBzlyP5bMgdnbL7mP_b9PEmb1mkDDHSNfTFiFLkh0FY1PNTns3XQYvsa2CZgW7BtgrUDhrCLbvgclka6OZLCFrvW8BBHzU-OezVgZJ4xdTLeV0WAYbOt5Bpg9DzDOuYdEdv96_pquN3AA7L-agCD9aQnJD2XhYHgdUBzkU1gCdoSjIZRzcrytKBXM6cAJ1akwu32snzgb2htfn_VQVX4my66kuzveWPA393IcWUw-TIZqFACqqVTEK-B4V6CBoUZvLl3k5wC4eOsLg3zaYgDFjjdI_LQhZvEY7Kqv4rOcPC0wVx_hPYELmFbczFODuW_cPmvIe8rYoUSc3Sd6RHnf_DlK4oJKM6bZFMe8x-w4KkKork3Aw1f4WZrrVHtdL2EfHOTG7JIuZrAjyqhwbB0dqKwZPvscXtfsmufAc7TKMPZ3O9QEAEqVUN9Ph5FRG9ResEOVDBJOZA5Oc400DJTxMmsESQcf0qS-j8xWsQb7BdnYbc70B7oY4Gg7QcmSOlS63NgdcmZz0mxu0M8FgEX1bQicbtzUX07kn9WMyFNohlIDlyBYidqmcABw5ytN16elCJNnnjZTtnZtCK447iNVMxxL7lMLALIxpxTRHGFVOVVMFwBzyBeHLSoZ-02DP4G6QvxusHzvmr4l7l5_iudDLofMWkkEfOOgVZso-1cvNIo_fSqiPIb6s4_e5JEalDr4MvfWs4eNLGnU9E6iLFWQ4yTDX0NJ_VzNGKKbM-HXHnH8Y48ehzdVcygDfRda97-8xw0rVbK1SPTeoFit6g8MeTf18tk_nQVxkpEdx8Nu3Dj5G-VubVfZ4Zb9fY-AzSU6_-PgEtXul0xDM_07zD-HDK2emyrBMyUFpi1265yzu0b3753LvL0o5HxP1EOhMLBPTn4dbyAS8vkbG1mHZku0IcoDFrbi4viDo2a2LoJ4HjHaj-2Uru19Z_KaQlCnRkcuF9l2dhSaj9n1yqGo0EVUaah5OIAjNOyVorGJpt2TBTRUZqUEIBZrecvIdQLhUHEkz1-wM1sj0hXzmKf09BZ5c7yKGC-FIi-4NbdiDv90ZX4LWI_TIDsp63JZN8r09gNshz98mETpb-5ePvRYvDnpu4bvjsV8XDtwycktvNYorqzkJJp1G5h2spBDlWPKA4-h4X9dC7TG9NgfBrKNZMiMGkkv5b6JX2b2mM7fwoRqoEFETDCijNuYMo_JWMRhms2SFwLdx6nB068famLlsvArdqcDOMC_0NKjNOhFl0soqEoYl-7J5LGmDsLih1epzv7d1_WyOBdD7xMuD9ZzBUbXyhCDhwSRgjfUgy_gVVg4E_Z_CRuxcfP_zjP7qkfcks1n6Ar-RDyeyvXC89LZZJ60ykW9kbk941gnDcZ95wDfEnmip3wzQAeEX2pFyMQDjOIWRi6hKb1F6kYLQ7w1iEs_vCYZeuACVaHaYkKmGfdJRGbC-HHG1tEdzrJdoFErAdk12Mi_jCFfgxI0JkFDdgttMEDY-fayiibBtyM6TGdoSa91HFnamK-jgei6IVnGWacVEgVhCh4fsxp1PW7QU37fp-lxBdids2sg5W-keB-Zkr7_jQ27zEFK_8f4T0qKMcI78eTRIGTacSif1aX8GkZuSFlBAWksSOboV_NF5lmny1rFzHR7SD65pVf6S4VqCdw6pD17ANQ4CZkTbyNgO-thDw3sZuB1yTTfpXWaG6Cw17hybBAgYBiESHzS1b4U7aObsS4hQc7yPCQWI0DzYcojoExNo2ms7Hl6QV-bwHGiI5kBCtKeQZ0DOVaUpdUDez_DnwB9Rx6HJ9q03XERYChfAVUDw-z8ymlmM-OoMpVr6lVYqdYxzCOv5UeoZjmUzvNGHbGmphkQOG1238Z7QTurBFT2ZPS46PSzSLDN72eiK1s_XlHDuFG2XNBPDywjRQ6x7exFy20CgLZVwpDueIBFwz61nCllfjk7ZGYqG8EHAUYYzziRW7yjnbBoDcvmTewyVTRoPEgYamqgjEbXVJACoXu8SeOd643zGhMc3SYTPTjXfQTnJ5KFQTI6Zo6OO6Oup11TUnmpqheYvnrXYIBYdM2Yqct6bepkMF64PxAn-HwWsFWdCxRemR1Q5pUXVXI5VR9Asz8ZJCjie3KvLbn6JvrHzSY_q9ANurndIsLbAihczPBvx9B5EFxM9YpwaOGeQCe8Ok_3LLZpZXEGCaiIuUGB7UfIGcKcagh5McC0Plq5rGVV45YM74G-pRUzvt4cRxTKY0muxu_NhIvSMJ9bkOO0_6r7zduix9sLagNM_jDuI7prVGLTAStQSRPsfhQS4b2xgY5wYeQ7BLdMvgGmK9stpeCr6XG-qfepOCFMUXJbGRJHSRVHrsLGgW6ABzWQu6AAbtngbqNDw_wkrtrbXCbn5AJ3WdUD2GfQXAsZYbIBrYNeEf7tGnm4dI5K_Z-OrcVymjTJNtdf7ZPR38oc4A7A6g6UzWVeVlyCd54j2xg4dmrTSRZ8C6nb12k2aBfC3nlcCq4AFq6H-WFcTH_LYccr4wfca4rZWSv5ghta57e0WdYD0gfC0HMlDYrWuOkkEqCIlMJHn8cR2l6KnN62LlYX7kn4nTG3F0IK9PnvptvTn8_ItXrainL6Pm7-Z4z6dAUwgh2zEbFEvz7ttgh4fmmfVmmHruWihxh01tJd6HzQFS7G8_pGftLCmSvay_4yNlbzTaZdjXKzZ15Wuzh0IDbWrwEI0Rptk8jMU5F0H1PX91A3Nh2XbHHKMJjBh7HKRgOmHAF0QWZy8eLNrGVb3k1Rf5PCkqP5LIzXrCXyoJWtDYx4zcNDFY2PEcD96iAwwljHoltBrWp5BhaAgUi7ql3QEiIMPr7tjmb8-VVAnnE1iJ0BSnRUqHyTOdxID5NJNiWBO5e8b4iYeWq8hj5hAD7ymNEWSGQjhMNwjhNT3YESbQx6w6L9T4lCagw-slSKATcLFmlb-Y4pTdQR6iz2Zfhq3mAHEjjZW-nd4w1hyybNDPrrmgJsWb6k9GdnEvCaxF7vhbAha2fr2ruNWaqCMuLjvAbh4_t3wzpJhtfwntwG8UTEY0ezHdKK0iV5cr_80du1Odq0EU11r0qcBXuQkAfOAq1XIV4cwMMJYjwtFTmAnVtnGWbGvsEidDIF7NogJZDMxNjso9_EDVLv3YqWbgi5hPJiKcHBlqc6rFv_chAXWMbAwMvKhpq0LhjntFAObd8h8N3-VtG994zy7U5a99E3EIu-NidWUhKW9jxvlhNhaCebklWvxJrhWXN-JicuiEkdKVWiL_cuV9gI3DIBLalyTRjELozfEgi8Zuz2IegWCpbGALRpXTYO9xyP7Lz2wbCApxtpUT85mk8y8-ujmZzy1iYylIYGz71PNC_tZzzUySIuoMIu9je51ZaX1XABL58_auilsSR4yHQsQ7MZ2TGI1KgXsQZrqozpNGaKeX9c9zsBs8YJMIIg8g8yvrYiQL0MD2KYM91ycwVOnqNiRHKuzYZLfpxWyQb8cX3yATqcB6g3uK1-JS1fYGKLWYiAAsdtEVI9N7zAtf0OfskiN9s02IM24O_HkxLmow_7-q3eBCyemJJVIk6uUhii6z2Dacb8uOhaxJbWTaqhjuvB2oC2rBWyOa7EaVSYldQe25JXplZj_nqmmXIE96sAd25AYFsfn77YokI7BkwAyTaoxn2RhV_fTw4L9l3fy53lQtiQNiFcADhEUwadiYSm-ciDQ-e1JFyrCjuhQz6-bqI4ybeMjY2l8Qp1O2kXfcKaJfvmD4xRl2AN4hzRAFyx-7L0G-ggufbfieXWYHx7RnWSaAfiWFKiT_O61o0sdk7K4rBpXIkgP4PFbemBQAALcuZUzozYRseHF4HHm-1nx_Z0snuoCoZDmkKjazA5OiCj3_8Wu5iBXQ5D3HWQvYI0BcjJR4CXnuj1C-WDkzj3NE2_vMY046s6ZvEU0S2Gmw8Sg7_Y4dYkeaiVHm0efK_2JQP8QKyJwWzrGv2S1WiHOLOVKDSal4KM402C2t-O7vpzct4CoW-6RtmkAtr4w8KFPEl1GHJxrl2NwrD06IWbKIQc1fqDHjQb1GOU5_vaBeM-tJQYWepuxV29iZzfJGoU8MwqQAPN4U6psmlAxCNmo8NVQQTIvYeGUopDNQ1Cqj3DTVzGTS5KlRbs_Nut33tkOZ7j-6vfDYRYxvCRRtsL17-uDuH3gPh3IVOCCaFdHDXxvaxNP3snNuSLRF-JEr0R9V3ilXmXdu8Lxv50hkG-NzSwllRwE2MRm9PDAnr53Y42jCSNUmNNtjqwzHe46NvANd4UDcDIq8WBncxLPx_YBMC-ZKyAhrGN1uOYwBISuR8mMI0Pt-mFE6GpucWbiHlW2wxui-RnzER44wCv93jV30WvmeH8FJSawRXHVTxRqs8EdXPMUXKcDWq6RpFqwkzK68a6rN1d2hZB0Uc2FlN_l_Pz-As2dO6Iko31cMCIHv-OxG_w_HBxbKq76s7ZnQcZGLW5rINx1WK44oeZANDuvLfYGva7oCv4gbwXIHq_dEdZg3QwykzFgRcOsRqv4hFZ2rA3uescnPTUqjRbTzxfSewjJiBhSYvTsx78qNkwD6sx1oCsBdgcKvpdmdh4t08Dp5JFr1EXEuqo8HdB_nBWx2kJCXjPXfSr_Z0JSgZQVMIxBZg9-MH_8vTIt8jJN_KhBQwnWSjvSLzRAwpgEKpG86341T44Kmvcrf8PVMpPACb7UpHHuPq73PRmXcACGJOJHZPT4kR-5bBVt7_irOJn7WAdAQhI-78LmJ5Ep-xGd24wMJvbQgEUdRcz1xQVAt3swfSDTYXsPETwVoIJY0VC4FN7M6_H896iPe6gG2HztqcE82itDavzLx08zmjByDV2S8Q10juOo0AkxHz8CQaz39ihMru065IQjJSfdK9uUXe6x7ytjfWdb-b10P618ZGsNeHd9w8lS--N65nal54xh3TSOW4J8EvutBvIOLWh-7mrQk1DE4i3qWSZvOJYxh4GsvY3M1nntOxAgXdnxQdDztcaDEZbvq_DKhFZleNcKO0HmYImO2w0w5ajz5gKk9JX9PMGyRfHtKEo1LkvzW5lyridTpkRgBKhYxXZsWh7NIcfLZDdgVKC2_pOlNiotGDOW54ghbq0TyzdvtwTEYkjCIn4hp8qhlIpgERYtnPcoEhUuhEPYG48lvixJ4e0RT0GI8ybUbZy_S7eGp1VPy3LJ0mjBTaSTPEXGcG2Nzn5y0FHb__vBQWI1cPgXmvd0sc6WiiFE8D013XpwGQD3mvE3RaK3l3h6AQjI1Jq6N5b7Cm9JFje9uhDa9eyau7Bdz-OCr6APiJau9ZocLx05k9JQx8e-QSLen0lWjRpIOoMBtoHMpqZNAt3sUFwouFJVjcxOkwlpSpP4pvUecgEOtg4rYRThdiBdtSOppvTW8cQU17v5VU-glHCB7zCs-bCcmk18wkb-WU3CUZZUujfbJcZsVXozN43cuvrIq3YtPnVN78j6OgCFkAt9VU90jAMldWZBSY_UqXa38S1NrAmQRXpWnseoJVdtZ96xytS0Ruo4KoCdH_8-34Rr5ArBBT-22V-PsOP-gqbMHs8qbSgrj0EqacYhwKgvrXQU15PL1s4pRCJZtlLuHwa1Am79UMLH6Fl0_7doIjCeG-rpMQ-fsKH2VfNLGMgikZx8RwpFB38bUzbIiljhBIVKh-m15vmmajkinftovCjN5DvngITP2uogUo0RJzzDm2dZOoe1pz8oht3jSaIzee77s7_iZf02eyIjVDZeiIKTVPkLWTGoxyt5EvK_R3MRNuj0hT06Rnjgr22Uu_oZ-6bhMS7MNRno0N4YKsr3d59Swc3XMLwsUQYO0lrAfwCjT2MhlqjPZ-m_NCTVlsvA69CHj774h7WDqUijPE9X7O6d4VA6_RyG22OPV7MUzoXdjLuH47xKKa1hD8ht8_MIEpE-QOeAzWHhapjV4qV22Ah1_SBLnId-G-E1ZYy3vQBv5HWG-FTRvkwKD98hVZYIDUoJxU1ncdAlk1qRDLGpUA-USQ0CWuGhYfaUsLaSnq4VfrQSo4m6MCHaJDz7RXcWRzFbrc1_27jvQLff9BpCtvfMY8E2Qe9Mt9yUZPlNKBLtCg5AKpX6ZygkKfaXOdhdKutRowgnqDYSGtrqFzKoCuhxKQNlQ0-4_WfR_9BKVA_sJwx77cymy9VfaOFb41YHAFCMnRfd1EyPXJft_bLCeCJzDIQ8KheiF6CRnEOIZSqXKdv3Xl2tcH6Tf6RDiCF5lRxdUojVYdWC-5M3TVgbHJztVTpOja6Vu8HYiTutix8kSZXXT-s6e5z_SfIzyDgTicoopCdPH16t2_h23DQKINgo8GmE4IKC7iuHHnUHFR5EHk4RYDy4CEAzDzlFBSLtb-IiwPXiye5BuvLQ0NMf7DWKbEp7QBsuhD-FE0mrhaHeax-H5_910Hk6dKPm6625a_hhqpScuGKvRXkWqcH3y1oFow6is630As7KeMOb8bosGCd7QayEdv-S7_7R3YlGQgjpVXcTuceXqaHlt5lhejNcysE6NUfBsSfAyZSs_cIhBbAHFF76orAnElFWifHHLvj2bFsX_BOCurAO5HDQHUrETSRvNI86ASy-UDnYLO1BgU0sf7T0isttfSFyZmLGoAa0Y6wwVf0J-Qf7p0r9CHM9eVLUcMzOtnEAypEBwYj7L0rkSi9yUZou7aIKEs_zVc4IXRuy4qSzpjNIVCE3UHZLPQwV92VvgvmYT6PfyATGs5a8GEgq199B0V6U7IxdI346lwM6ZI5fiZ3x0VoySVk_Yp3849rXgZNSJ5h-dtX0jzIn6tj5Ff9Q8nBetrdpVumt8iOVPxpOCmejw1CVSJvOcvoH1dgIacRgqzd0dU02RCmY8MhLaPom574qBe-O-TRJqZRmnauiXI0GpYOilpX4oHq7ywroVOcJf9B8z8wIBwWqjQCWMKM_cdeOJqAmxk5PhOwg5pyIJc7ihRm3m9bI9BaHsxWOg9GFlQPyEfz2P4MrQdaaBv1Id5EY_dF6nML9h94ISSpTfJwGfOUL5eYr1F1jjMtCaAqpCHRnxkQqJOkUuBKBZ-J8KISJ41x10n1j7eRFgAbO3Zw3pxbVDmhd_hi7QB7uP94uSZ0T5xiMWyMG6v-R1zypVmEvZhHgudfww_qQ-4T7xiFCA3ouhLWtajBrnBOtpkJxm4SHKMQWQ_dyCTA-jXtnehvZpAKEBoezpPsx-1ORUP5LHcmomDPjAP1gU_Sstvhm1mhL5_DOABIZSGiA2S2GYYUv0iARRg3PsqJpxE1OlCqVm_8F9ZqgmNYQyD8zCdMclzorvr_t89d5j4OyCAPoW_kWdc0GSRtWr-pjjNg9hQ4-iqhvJGmDlzLWlFZDc6wal791os8uZpUZAl53K0j0CzQQ4--FraLNglgFeNUqMaLJxHLWKOTJWQLgOz5uVoE2sq-qUummE4CNIV3Xh3uTf8Qcobn8hO3dOyzVRHO9gqdsBXNlmu1-ps-RCuaIcG-ZsVzj52C3LNvm_esQDiMrPuHTbHFAt2XTeNmvwzu-LdHudqe1AiQcIgBwSqWpGOu-b0sw2-56N5C2eu-J1h3iuSsCmx8HAeqC-Ma5-_yEw9dh4NL-I_YLNgjSMsYCVP332sJqHWaarsJU-KMLsPwX_OwHyRHeZwISjUQIRqW_pdgpMJnnnd_hgl37sPBDYXFPscamfnGCIPZ3cRBbCRL1vRWe3Ip_zYUNoUC2vPCWJdC7AiuCX0PF30Z3pkfncdbbet-bfHhrVgLPdc7KAA-1il5hAvbBHhBhsl9B-2aPcqTaH_us5bcJQ6nqZbhz3e6RzPJA6WEBWfih1HJKhQHjVOw5REXV5uB7RxT_mb9310eh5UxFy7WKEmrbAgLW7PQIhnSWqUIcJl4EyPCGT0vk8OMbplXaF_mwHuxzVUL2WzqjTYGOFluwqYG_TRus1eN0m4fB2OxcqkKuKEGbjmXbv_rotxVRAfET5x0kDjLtYTNtKnhOqKe0XhdIlL2f3XkjU6ehvvxHU9vTXX1bFHAsmCb8oyySQoAwB2M7Nf4ya6wjdvhTV-w6xmRNOO3JxdlYH8j_0Hg4xtPlStIzkMe-5w724w6GJqaP8wqJOGuskm8TmmOt7oOiBrWBEZ8-q0_xZ3fJqf0MJuHw_L3oxc4KsC16XYRWqZVhXY3TaCqo5pxgdP4IJ6CZhdcn2s3NSsxXm67rYhdTXY17u7h4hyo_PArHFo5hKPznL50P9xSOSo8et_mFrBsclgxakFu_fk17h5hPf01OHBYW7vsw5Twke8lSEA8QC5AMrLb9XqMwymJ7kGDBhswYwdFjxY7pGJF0EpTFTcc_4P07bEmtbjcpYMRgq5mFVjq5rQxhoC-KFXNdfl9i5lEhRqbm4KIBTVewBywAvUE6Ui0IqNIHhzcW06GRw-sjEHmOqtStLNqPBRWNXSkh5z3ISuP8_LsSsxalbgp_jDlG3M4xObQnoACjCcdfml-tKK8ZrD6lGPI2eByLXzVf3UhY8Lkjf-gALIF1QpWbYxudfNEvxJ8NZkbuiG_O-i0t3h6jU_YdqWt1byCW5XudxKDsXBP3FChRH7cBwayrz5_kUq_yh4-qDM3keP1u8UToZ1utJUDbVcGAulyRl7qD9t7k8qkVh3qJx4NqSIFHcCeF8RIqECCkYoRbyPNMCs1d1AY_vnBwW8KkbRm0193nEAnkxjCzegXnmvgm32OUShZ1IqHGrGY23KjK9MXhExGHwl2F6qAka8XWzLE_FIB6s7CjsZoz5wJxIHCv_eAqHW2ZOaQB41VGuiPocnzyp9NkOI0IDon2Ju3dp0A18soldOPjdokiR3dda4FRh1JgtOSsNw1IRrlssUWLEtVOZz-aqLmXG-pG9vy1wnbxc_whoFrnJJh0zdu5wUc1yugsiwAjgh37FsY7reVH6x2hyuGKqB7VmvusRyCVGlWWUngQiGXu42KTA3v-V-QwRExw4pA0rnZC0YPTPdTh19kGT5AU71qPQIEpIoQ6lGuamE0dVoKXm16vW0ke7oqLB-S_ix9Ieg2DfePPZWTB4VgLCmvxPATd3hQe1-E-L84I1xaquxMkSaFzAeUJoMXNiRCuJZYgDR9vTWq36u8724xJGVt3j5fjIyWaU-bIn8vuXObl2g9ORrMvlQk_i1qEcs1dE5_RmFyTU9AbXCu8XGBfbZx0AQUPv4UOV2Y7KRuCU9zKQH9jPo8Ls1RIbHKvVU_V_S0ilUYuQeFdHNOAAsQ_13Y8Gh1ep7exQWSqeW5tNh5AjFQfhzdRuFfWvpU2tNMvBMsOV4dTBs0m3kiGkyZ-fAJI24tL_IUmHPmAsdzCFqhfz4PeqbdBfW_pjWhhWX50wj6ep9YXGexm_p2GYmKMTp_m8y875JlJrpLu5t272rwZHhkQsR7xrD384XMLxIPe1j4JlD2-092InOH2vvDetwOEQ7RHTmTj_ibCgYutaMVs1-2iXSvd-mk_0g1lGaQmu_Br6pK7g_NGGRti1LWaymzlLceVq0NAiQr4NPTQI-vqrihnivd-4ELcofTqDvRrYf9XM86Mm6r-hYposp-mRjYiihWoIl7rviFYfcRZK_Q7VA0wiVuzUztcQ5otZMAAOlQS9-i-uK9pKmp9CLAi6jx0nq7Ie9VxX9zPB4_hxgebdant8n0l83ztdMnrX6YWNdBejbNTzgV8HmhbE7I3ojCAuzX6y_KrQM3ijQvxV6xhQnfz_OweyOFohkajqhYat18ofe44fIIPhtnM5H94XFgxMg5tPcSw-3VnOXc79MrATMTsIczpoAic2YmMHQZHYdjp1jVM-gHDz_hDyeCSgKVBYbRtKJQ0H6R1J-StDbRNf1HXl-V7qBtZ7ViBxgwTfOeVqKcq_YllHie80oLXSEwk0CyT8qqWdiv30WsVNuOC2615p-dsAoFJcSVtFTU14HRf_L-MFMFP7Nbz0iS_DCl3SNS7f4gPD0M5-N5ODbDvd4C0ZZ1SWs6JWS8wGIB73CjRc4AW879-_3NY46jIr_penVoFpIKyi4_3IsyDXkrlD9crsdMw0x9ORgmlMXtsQXS0hy642UsSOHFWUUos6YUQ8GchOV7xrIoWlRAmVdocKOq4JqIu95V_mi8STW0w3G2q2kqH72VO7LXnK56CNrXAyktu0mhHkCi0DtrSysgkqrPu2dr4uuvE5VE8vQFPmj9szzkrjZZs13qOnsSIpNYrCeI3X8fxt1uLFO097Rlzb75LIu1IRdoOXBnNkeImVJdAjAhDrR-FLPDQANrNxgbThTVAAB2G-E9QMAl2lD3LHEZ_sCAAAAAARZWg")

# %% [markdown]
# An invented student's solution.

# %%
import itertools
import math

import numpy as np
from scipy import integrate, stats

# %% [markdown]
# ## The outcomes of two tosses
#
# An experiment consists of tossing a fair coin 2 times. Write H for a head and T for a tail,
# in the order in which they fall.

# %% [markdown]
# **`toss_outcomes`** (1 point)
#
# Which of the options make up the experiment's sample space?
#
# *A list of all that apply, out of `"H"`, `"T"`, `"HH"`, `"HT"`, `"TH"`, `"TT"`, `"HHT"` and `"HTH"`.*

# %%
toss_outcomes = ["".join(tosses) for tosses in itertools.product("HT", repeat=2)]

# %% [markdown]
# **`first_is_head`** (1 point)
#
# Which outcomes make up the event "the first toss is a head"?
#
# *A list of all that apply, out of `"H"`, `"T"`, `"HH"`, `"HT"`, `"TH"`, `"TT"`, `"HHT"` and `"HTH"`.*

# %%
first_is_head = {outcome for outcome in toss_outcomes if outcome[0] == "H"}

# %% [markdown]
# **`p_first_head`** (1 point)
#
# What is the probability of that event?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_first_head = len(first_is_head) / len(toss_outcomes)

# %%
check("two-toss-sample-space")


# %% [markdown]
# ## Is it an event space?
#
# A family of subsets of a finite sample space is an *event space* if all of these hold:
#
# 1. The empty set is in the family.
# 2. With any set, its complement in the sample space is in the family.
# 3. With any two sets, their union is in the family.
#
# For two tosses of a coin, the sample space is `['HH', 'HT', 'TH', 'TT']`.

# %% [markdown]
# **`is_event_space`** (2 points)
#
# Write `is_event_space(outcomes, family)`, which returns `True` or `False`. The sample space
# `outcomes` is a list of strings. `family` is a list of subsets, each a list of outcomes in any
# order. Try it on the two tosses, with the family `[[], ['HH', 'HT'], ['TH', 'TT'], ['HH', 'HT', 'TH', 'TT']]`.
#
# *A function of `(outcomes, family)`. It is called 14 times; all must pass.*

# %%
def is_event_space(outcomes, family):
    everything = frozenset(outcomes)
    events = {frozenset(event) for event in family}
    return (
        frozenset() in events
        and all(everything - event in events for event in events)
        and all(a | b in events for a in events for b in events)
    )


# %% [markdown]
# **`three_sets_valid`** (1 point)
#
# For the two tosses, is `[[], ['HH', 'HT'], ['HH', 'HT', 'TH', 'TT']]` an event space?
#
# *Yes or no: `True` or `False`.*

# %%
three_sets_valid = is_event_space(toss_outcomes, [[], ["HH", "HT"], toss_outcomes])

# %%
check("event-space-closure")

# %% [markdown]
# ## From the axioms to overlapping events
#
# Probability rests on three axioms:
#
# 1. $P(A) \ge 0$ for every event $A$.
# 2. The whole sample space has probability 1.
# 3. If $A$ and $B$ have no outcome in common, then $P(A \cup B) = P(A) + P(B)$.

# %% [markdown]
# **`union_derivation`** (3 points)
#
# Now let $A$ and $B$ be any two events. From the axioms alone, derive a formula for $P(A \cup B)$ in
# terms of $P(A)$, $P(B)$ and $P(A \cap B)$. Say where you use an axiom.
#
# *Your own words, in a Markdown cell. A person marks this.*

# %% [markdown]
# **Your answer (`union_derivation`):**
#
# The events $A$ and $B \setminus A$ share no outcome and together make $A \cup B$, so axiom 3 gives
# $P(A \cup B) = P(A) + P(B \setminus A)$. Likewise $B$ splits into the disjoint parts $A \cap B$
# and $B \setminus A$, so axiom 3 again gives $P(B \setminus A) = P(B) - P(A \cap B)$. Putting the
# second equation into the first, $P(A \cup B) = P(A) + P(B) - P(A \cap B)$.

# %% [markdown]
# **`p_some_head`** (1 point)
#
# A fair coin is tossed twice. Use your formula to find the probability of a head on the first toss
# or on the second, or both.
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_some_head = 1 / 2 + 1 / 2 - 1 / 4

# %%
check("union-from-axioms")


# %% [markdown]
# ## Conditioning by counting
#
# An experiment has finitely many outcomes, all equally likely. You learn that the event $B$ has
# happened, and want the probability of the event $A$.

# %% [markdown]
# **`p_given`** (1 point)
#
# Write `p_given(outcomes, a, b)`, which returns $P(A \mid B)$. Each argument is a Python `set`:
# `outcomes` holds every outcome, and `a` and `b` are subsets of it. Only `a` can be empty.
#
# Try it on two tosses of a fair coin, with the outcomes HH, HT, TH, TT: how likely are
# two heads, given at least one?
#
# *A function of `(outcomes, a, b)`. It is called 12 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_given(outcomes, a, b):
    return len(a & b) / len(b)


# %%
check("conditional-from-worlds")

# %% [markdown]
# ## Seven urns
#
# A wheel of fortune selects exactly one of 7 urns, and you draw a ball from that urn at
# random.
#
# | Urn | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
# | --- | --- | --- | --- | --- | --- | --- | --- |
# | **Chance that the urn is selected** | 1/28 | 2/28 | 3/28 | 4/28 | 5/28 | 6/28 | 7/28 |
# | **Share of its balls that are red** | 1/8 | 2/8 | 3/8 | 4/8 | 5/8 | 6/8 | 7/8 |

# %% [markdown]
# **`p_red_ball`** (1 point)
#
# What is the probability that your ball is red?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_red_ball = sum(urn / 28 * urn / 8 for urn in range(1, 8))

# %%
check("total-probability-seven")


# %% [markdown]
# ## A student picked at random
#
# A random variable assigns a value to each outcome. Pick one student from a class, all being equally
# likely: the student is the outcome, and *Intelligence* and *Grade* are two random variables. This table
# counts the students with each pair of values.
#
# |  | Grade A | Grade B | Grade C |
# | --- | --- | --- | --- |
# | **High intelligence** | 18 | 9 | 3 |
# | **Low intelligence** | 7 | 28 | 35 |
#
# Your functions must work for such a table of any size. `counts` is a list of rows, each a list of
# integers, as in `[[18, 9, 3], [7, 28, 35]]`. Rows and columns are numbered from 0.

# %% [markdown]
# **`p_grade`** (1 point)
#
# Write `p_grade(counts, column)`, which returns the probability that the student has the grade in
# that column. Try it on grade A.
#
# *A function of `(counts, column)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_grade(counts, column):
    return sum(row[column] for row in counts) / np.sum(counts)


# %% [markdown]
# **`p_intelligence`** (1 point)
#
# Write `p_intelligence(counts, row)`, which returns the probability that the student has the level
# of intelligence in that row. Try it on high intelligence.
#
# *A function of `(counts, row)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_intelligence(counts, row):
    return sum(counts[row]) / np.sum(counts)


# %%
check("student-random-variables")

# %% [markdown]
# ## How many values?

# %% [markdown]
# **`tails_arity`** (1 point)
#
# The *arity* of a discrete random variable is the number of different values that it can take. Let
# $X$ be the number of tails in 100 flips of a coin. What is the arity of $X$?
#
# *A whole number, exactly.*

# %%
tails_arity = len(range(100 + 1))

# %%
check("tails-arity")


# %% [markdown]
# ## The rules of a mass function
#
# A random variable $X$ takes the values $0, 1, 2, \dots$ up to some largest one. Its *probability mass
# function* (pmf) is written as a list, whose entry `k` is $P(X = k)$.

# %% [markdown]
# **`is_pmf`** (1 point)
#
# Write `is_pmf(numbers)`, which returns `True` if a non-empty list of numbers could be a pmf, and
# `False` if not. Allow for rounding errors of up to $10^{-9}$ in any sum. Try it on [0.2, 0.5, 0.3],
# [0.5, 0.6, -0.1] and [0.2, 0.5, 0.2].
#
# *A function of `(numbers)`. It is called 17 times; all must pass.*

# %%
def is_pmf(numbers):
    return min(numbers) >= 0 and abs(sum(numbers) - 1) <= 1e-9


# %% [markdown]
# **`p_both_values`** (1 point)
#
# Write `p_both_values(pmf, i, j)`, which returns $P(X = i \text{ and } X = j)$ for a single
# observation of $X$. The list `pmf` is valid, and `i` and `j` are positions in it, perhaps the same
# one. Try it on [0.2, 0.5, 0.3], 0 and 1.
#
# *A function of `(pmf, i, j)`. It is called 11 times, and results must be within 0.0001%; all must pass.*

# %%
def p_both_values(pmf, i, j):
    return pmf[i] if i == j else 0


# %% [markdown]
# **`p_either_value`** (1 point)
#
# Write `p_either_value(pmf, i, j)`, which returns $P(X = i \text{ or } X = j)$ for the same
# arguments.
#
# *A function of `(pmf, i, j)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def p_either_value(pmf, i, j):
    return pmf[i] + pmf[j] - p_both_values(pmf, i, j)


# %%
check("pmf-rules")


# %% [markdown]
# ## A die with any number of faces
#
# A fair die has `size` faces, numbered from 1 to `size`, which is a positive integer. Let $X$ be the
# number rolled. Try your functions on a die with 8 faces.

# %% [markdown]
# **`uniform_p`** (1 point)
#
# Write `uniform_p(size)`, which returns the probability of any one particular value of $X$.
#
# *A function of `(size)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def uniform_p(size):
    return 1 / size


# %% [markdown]
# **`uniform_mean`** (1 point)
#
# Write `uniform_mean(size)`, which returns the mean of $X$.
#
# *A function of `(size)`. It is called 10 times, and results must be within 0.0001%; points are in proportion.*

# %%
def uniform_mean(size):
    return (size + 1) / 2


# %%
check("uniform-pmf")


# %% [markdown]
# ## Every number of successes
#
# Each of `n` independent trials succeeds with probability `p`. Let $X$ be the number of successes.

# %% [markdown]
# **`binomial_pmf`** (2 points)
#
# Write `binomial_pmf(n, p)`, which returns the list of $P(X = k)$ for $k = 0, 1, \dots, n$. Here `n`
# is a positive integer and $0 \le p \le 1$. Try it on 5 and 0.3.
#
# *A function of `(n, p)`. It is called 12 times, and results must be within 0.0001%; points are in proportion.*

# %%
def binomial_pmf(n, p):
    return stats.binom.pmf(range(n + 1), n, p)


# %%
check("binomial-pmf")


# %% [markdown]
# ## The area under a decay curve
#
# The time $X$ until an atom decays has the probability density
# $f(x) = 2 e^{-2 x}$ for $x \ge 0$, and $f(x) = 0$ for negative $x$.

# %% [markdown]
# **`decay_area`** (1 point)
#
# Is that a proper density? Write `decay_area(height, rate)`, which returns the whole area under
# $\text{height} \cdot e^{-\text{rate} \cdot x}$ for $x \ge 0$. Both arguments are numbers from 0.5 to
# 5. Try it on $f$.
#
# *A function of `(height, rate)`. It is called 10 times, and results must be within 0.5%; points are in proportion.*

# %%
def decay_area(height, rate):
    return integrate.quad(lambda x: height * math.exp(-rate * x), 0, math.inf)[0]


# %% [markdown]
# **`p_between`** (2 points)
#
# Write `p_between(density, low, high)`, which returns $P(\text{low} \le X \le \text{high})$ for a
# variable with any density. The argument `density` is a Python function of $x$, which takes a number
# or a NumPy array. The bounds are finite, `low <= high`, and the density is smooth between them. Try
# it on $f$, from 0 to 1.
#
# *A function of `(density, low, high)`. It is called 11 times, and results must be within 0.5%; points are in proportion.*

# %%
def p_between(density, low, high):
    x = np.linspace(low, high, 1001)
    return integrate.trapezoid(density(x), x)


# %% [markdown]
# **`density_may_exceed_one`** (1 point)
#
# Can a proper probability density be greater than 1 at some points?
#
# *Yes or no: `True` or `False`.*

# %%
density_may_exceed_one = True

# %%
check("pdf-probability")


# %% [markdown]
# ## Cumulative probability
#
# The *cumulative distribution function* (cdf) of a random variable $X$ is $F(v) = P(X \le v)$. It is
# defined for every real number $v$, even one that $X$ cannot take.

# %% [markdown]
# **`binomial_cdf`** (1 point)
#
# Let $X$ count the successes in `n` independent trials, each with chance `p`, where `n` is a positive
# integer and $0 < p < 1$. Write `binomial_cdf(v, n, p)`, which returns $F(v)$ for any number `v`. Try
# it on 2, 5 and 0.3.
#
# *A function of `(v, n, p)`. It is called 13 times, and results must be within 0.0001%; points are in proportion.*

# %%
def binomial_cdf(v, n, p):
    return sum(chance for k, chance in enumerate(binomial_pmf(n, p)) if k <= v)


# %% [markdown]
# **`decay_cdf`** (1 point)
#
# Now let $X$ have the density $r e^{-rx}$ for $x \ge 0$, and 0 for negative $x$, with a rate $r > 0$.
# Write `decay_cdf(v, rate)`, which returns $F(v)$ for any number `v`. Try it on 0.5 and 2.
#
# *A function of `(v, rate)`. It is called 11 times, and results must be within 0.5%; points are in proportion.*

# %%
def decay_cdf(v, rate):
    return stats.expon.cdf(v, scale=1 / rate)


# %% [markdown]
# **`decay_cdf_slope`** (1 point)
#
# For that same continuous $X$, write `decay_cdf_slope(v, rate)`, which returns the derivative $F'(v)$
# for any number `v` other than 0. Try it on 0.5 and 2.
#
# *A function of `(v, rate)`. It is called 10 times, and results must be within 0.5%; points are in proportion.*

# %%
def decay_cdf_slope(v, rate):
    return np.where(v > 0, rate * np.exp(-rate * v), 0)


# %%
check("cdf")


# %% [markdown]
# ## The density of heights
#
# Heights in a population are normally distributed, with mean 170 cm and standard deviation
# 10 cm.

# %% [markdown]
# **`normal_density`** (1 point)
#
# Write `normal_density(x, mean, sd)`, which returns the density at `x` of the normal distribution
# with any mean and any standard deviation `sd > 0`. All three arguments are single numbers. Try it on
# a height of 180 cm.
#
# *A function of `(x, mean, sd)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def normal_density(x, mean, sd):
    z = (x - mean) / sd
    return math.exp(-z * z / 2) / (sd * math.sqrt(2 * math.pi))


# %%
check("normal-density")


# %% [markdown]
# ## A normal density in any dimension
#
# A random vector with $d$ entries has a multivariate normal distribution, with mean vector $\mu$ and an
# invertible covariance matrix $\Sigma$.

# %% [markdown]
# **`mvn_density`** (2 points)
#
# Write `mvn_density(x, mean, cov)`, which returns the density at the point `x` as one number. The
# arguments are NumPy arrays: `x` and `mean` have length $d$, and `cov` is $d \times d$, for any
# $d \ge 1$. Try it at [1, 0, 2], with the mean [0, 1, 2] and
#
# $$\Sigma = \begin{pmatrix} 2 & 0.5 & 0 \\ 0.5 & 1 & 0.3 \\ 0 & 0.3 & 1.5 \end{pmatrix}.$$
#
# *A function of `(x, mean, cov)`. It is called 11 times, and results must be within 0.0001%; points are in proportion.*

# %%
def mvn_density(x, mean, cov):
    return stats.multivariate_normal(mean, cov).pdf(x)


# %%
check("mvn-pdf")

# %% [markdown]
# ## Your progress

# %%
check("random-variables")
