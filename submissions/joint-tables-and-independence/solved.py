# %% [markdown]
# # Joint tables and independence
#
# 10 exercises, 29 points. Replace each `...`, and keep the headings and the variables' names.
#
# Run the `check` under each exercise as you go. It tells you what is right, and gives hints. `check("exercise-id", solution=True)` shows the worked solution.
#
# To install `grader`, put your course's `.whl` file beside this one (on Colab, upload it), and run `%pip install exercise_grader-0.2.0-py3-none-any.whl` in a cell.

# %%
# @title Run this cell first, and leave it as it is. It sets up `check`.
from grader.selfcheck import check, use_handout

use_handout("joint-tables-and-independence", release="cb8b3d88", pack="grader-pack:_Td6WFoAAATm1rRGAgAhARIAAAAjuIcs4NdEKx5dAD2IiMc0K23NZCeYZ-Vr8JAqSNwwyy-hxZwWFuGjivSBkfWKqLknCPsfL6aECvlqGeIIQEG2n_O-aryY1Fay1v7aLyjCd-ky2VAfUkovO8rwH90qzZyUjppaWWeXE-YBzvPYisBGCzbKae3lQ9lTXbIql317A911NW3It2X2NHRgFYSUbco2LmdkU3MRj3C8eu6WBmHvXvC8MXCbqoEOaImhpErSD3kYs1f5JiyOuSuNBmEpEcFstOMu9dRJbNDiF4Xcz2nuQfmKwnvrhVCMl6lk9sj4uXtnqRutXdmSkQiyZqTWKTH3A77ZJRUWjuOYRQwO758BdmsRzS3VkCY0z89OmjGJOjWM-2ea5M05Yf2hdv517cpXMbaO8X7wBSLor64YodE4ps-sPIDSQBnsNrDx47DF1biqWe4FluUrXlWrcsg5i7P-wyMYeWKq-DbwJpb0W3T_ElG68zJHIltRix4FrZgxoyeTxAoce5kLyNV_5FDDD-VrOYsSIG5g89_n6XO9AGYxHzUBO3G3wK5V003Xe9eZqyGSuDP-4HqvNIORLCmfKt9RUKM2gK8RzgbApTkaYBS9L2wC72nfgSK6MKWdHc69-q12iq9xjpMalR4bytYN9kpRTK9n-77UBha1iskKhkW9OwByOlldiA0j01mGpi4MF-5hma7GNbslSp68tgHi46uL2mZCu7GDeoDUCc2bA8gdPoI0VqeF53-nQNepFFFaXXxxUy8m2aP_SXa89Rq-eUlVMOd4RiI2vpwv6L22kncOo_U6K9NlPi5LWF4zKPY8_Yu3b_JGNSOnyJ__0NSujkULfDiqMGnGb5vDi7F64_6u1xB61OeuF_u4zOgRVMbiM1dQIogvvVKVYG9tySISdsyrv7DwzsEgRrP-ab2R-whpisW63MH9Dk2tppM7dl77b_6YyPQlbY5tiieCQCtnGzDjWpWWx-AN8BebNZXU866KvpXxhNtCvgMI1rq_m69BZcHgT5d5IyFs-cvR7eWiz8Pjj9_e3clutexDDGfb5xQgJioQNPYOfh2PG1tbreFuxf0e8Vh2G7ihKEg4NDEky58JCxuG0EbK8taJ9IRVA13B6BiMv6sS8kOJUlZczLqkgUI3bDlDh4wv3BXBa9eUoMDrayfav0i_7mp9wK1FS6XP05ndd8G2XStK9huO6Xbta2E2Pmtu4v7yqILNklhOLIb67kHf39tN7qUeDPT70INImZNw-KoSnflf_fR7dFDZ5eM1lXE9Avi6XayLSdrD2m-gy55K61I6Bvw0NgK2f14po5btxQL-TQGFEKdGPYV_wvhVdqnHM-9LND3cOZPIJyAjv4GnY-dJS5Kd6OGYdO1fvOcPcz_YtIf4Pmkj3Nh9JXm6hOdG-8c34y3PkPK7HV4BnqplAUUp_RmbieMMTesR26H8IHpSgw_mVXOVJ4kXVT5CFENHuMT4fLnReQm_v7LzEQarmOkc2XLnIcb-tur6EsrEMpx2OE7OyCWUjRklaZtxwsLDfOe-SdkOroDnwUrRZXP7WNC9RrnaH2lt9y5VH9bmha8wVk8zIpItrz-xzy1rs-y9D52v9xnxURoR1qT0SrvJ5uBqHGT4HEk8zpMXNXfnqsxLS6OStArOxd-foDP5nLiKcVd-e9wVEqzTi1Ge6NUamuo3TNIpQopF61P3VSE5wrT7YW0eS3IrRTANSuIsuzDCHp-ZK9S7AZU3rSwDjfCx9U-yy8zB6yRUqnxxAHcqj0Yf4cP394zst0lQlGE9WB52glM0mv1cJenzduYAAKnwHTYQCBURQodqQb-atu3ldEZgcaKW1yCkh-SEvtIo5WqfUO7jOcEWB_7-XnheajVdkU7AoAWnV5Mp_W_s5VhD7xU6soGEsoKEf9aA52-ajhd9sxvw3yLr2dYIPZpg69hSxPdJnga6P4dwrHaAQRN5FRTKRrufBf7gcvwQ08a1PFZCy2T5JwC_AP7YQpkjAyWyv7RC8TBiV2wMbhfYxmJyuKn1nFzuxWhBD8ceVLMkwSw5ZIohS6ikJOX6SH1OijbBJCIC7dVb1K37SQMddbhINEwgHMXxUwuctaEeKJ_HT4N4NaLUokFmBIm54gpIDJgWjKS-J7m_b_XtH2S2QCRgRa3UAvz26mEHQXpPQf-4JX7y2mDd_cLKR_lMbUCs-SkCkxiUyZwaYo94SZ90LgIjuGu4bbaa8s_uU8mJtsZCHdB2oNaSlmGMvsYtKFZc4vFCoaud0bYTLvrQFCVjo9Nb_jB319FGQCuEh2h0-nXTnbyvtnmHGNPwwO3J3tB_TwaOacSfl3Asj8ltOwriJYge_vcm6--N8Rgsx2Wxw0xtBJORne0cZIjm0k42dQM7B9Xi67Mg7Wa581CsGB-fi5jso1zVnbmPXaH0uhPXfKdzucF2OtNfqP-r2RcuKn3utWwloZL8mhZWI1ldgVd4UoykjiwaXPJUjAP6887pnLVEY83BoIFR-pYHSRQKM3y8B3cAl5L2ooQjA-FfRb9_Y4GePoyFCVhxis_VQYxpxbeoLspqgjDoYW1XM4tSUCPCSe3BLtX25-AEQlmz7r2fq1hEcEUlJ1IYN8CF_D0nrc49KPFNyU9DE7d34EeTXnwKx203JY4G42zmzd-DhJlE7r0SxBIQGEZ1gOhx-RolaD6WCCkv9b-s5MxwxWsTRZyZ8WKmhLCmp3mSrGDAhMR0739DIyQZ8pi8YaZqW5NYOwe3ZDCCqtoEFTZkg3cf-VgFBezgzm56WjglTyHk27RdMb9yoMtenpRxKkmcNZKWHbbIRs7vBKI2BkXoPzXHb2vgCX89PaM-v-MlXp0rEhFNctqWNa2EBG3Gj_yxIxpcJMpEnQ4DzhVuWT5L83FCBGWJz7T3565Z1Gyta0B128uHsu3FhC8BBug0kEMc4jNggDzd4f3nQaYHldsFQCyxSSrScehQMFOyh3wCL95reKLGG98SD561XCawRYjoliiKQybqmbZubK1L2BWKMnGnkwLqGL3vG-1e6q3Mp_jnhxGMdMFuucIf9EzApin2t28N-Nxy7u9oXyrZFVxRB9n0blYVRQ-gJKVmxVJ9jMG9KRwtWbzim0Ehx4XRXL8IcSCdrpspkMH2px9zSHnLempJy33BOXDhLgzPpV3CzVSeWgyd7qvTzPctbGVLsK-NJEFyBrfbaNA6xccdmCV7XJMN7cNrW6wnRqOrmZYeiz9iM2FcvJgkViamoV5jhXvNDwzU0KGgCy_vDSIFkR_NRIfNULh7atX5-vDs1XWkORvLg1-hP3XKbadKDPTZXpzJJLUDRfxfFVl0g13FYmJJDe2P8z8ICUKu39_fr20pIeFKmRNKaTUrjC4hS-6dOUzqK-SBclqzOKF4_1Ryg_wrvgfYNZO4RXG4YtaDCX303SXDWz3vf4egiMAPAdwDfi8ej2iKxSOVvOF2x-GlOfjHS25Y2a4byOVQdwPwA-ZCCeymjQ87CwB1k3sUbWv7c7kJs94N1qDmse7P5kat98MT_jgmVMon9D3JaQ2gIkoo5FjdcWFYzgLSkEegOf9bph9YFVDkXDMZB48b1BsJbzgHA7sHuouETEL7sGjnkyAnjdms8pW27at_T7FZsLZ5-bthQX7CrB1Hd7vVpvlAll87-bzeQbDmklX98NV6imSa1JX-cikrnXQKudAHJ4d9l4qLXn6XFKiCoZ_UAhTIyBVjcERnb_SN4HnlDISEvHlLowqqO1UOr6gIo9daf3FyGQQShsbzRkDYKdyKU52gpvecicZluPV_JQUi-wdvDx2hr7aY8SKRfSerj7p5hq1uvSiuTzDaWZR3dDR8mM4i6VN4eBzRjbx5X3PPQCtxv5lTAbj3_fJtmpEJ-qxam_rHIxU1tWzdyueozRDNFMk7cEPCxQLx6-Lc_7rJHJFC3PinbxjY8YXoUyQ3VezJPOygYN0PVeIrB6S-JBzyaMdQ9rVMIRibjip7t2MEqg2g77sFEMFTBV4LRL_j0bFTBTMIn1EvULRhMWaCP0gClSdPmAS5CT456-DoB3hqmquwrn8gPeSrM65sfU7gxLHax2DiB8_Hl6YSudlNkCMkfX31VVLMq3GNbK-yYSoJ63S6w51SPD-uWSm2RBNPHFzDbuoh7tL5fdt6SKSDL7DDNRszUWS-g-CQWnj2f-NLT_Zr-iGWpoeF7AIkakEw08kqb02wOTQiEd6ZUAOrp97Gvz-uAVcWA1fVtTYAVKwHxVr1iklM-ppEUIFU1SqVGKID7geqLVR_TlszKLQ2uTh2XJTYnhdfMzAhI-TRLOVU4RFR_qPw2PH4ivP9DfLF8w8nwMJb4LhkSD09ldpP2PoiWx6qj4ri0diFof-NOMaHgF1jcX_-g1U1G70jK0CLK1VRH2HY_5pw5QrADqtDS2tS5cZ8jRzhCF_F_Np9GynFk_4dPlS_qg6XuJ1HfbbTLBI7Af4pyQtzBhEzjMXUn6Z4RMSMF2ZIJ0G00Vb8W-UEHabzTNiFlnASPh9NudBiG1jndUAwZVFnd8SXXFPMDEj4laKDr4TGe1byDKxiwOVrazzLmJ5HcRZIsdUqZeTxA5zguk9YWDvzS70icKS9Y1bbSmnWwwG2jFfyjl6_iaLLJBGAnd6icHvSOYHhaiYS2ONBHX_rwQCTk0Ot_DXMk3CpeOzwTNdAKdhLduPDaKzQltvF-UD8a9JeAmanhetQTRIPcCKLjLsMTAyt0CzFdtI7amn1Ci7oh8Hm0Grd8X1fBTu9AsaHKnFNF5ic1BFxBi_0H4Nwj2H2lrhCIVdTRpkb0zktgYCKXSJnTVvUfi7UfRMYXj4J8vJgBl7-0KgcMPG4Q0MB9tw51m4iMK-Q8tvSsNuzfKWzZnfJu5_6sC6JNlIZKX_HaPiN5fBs9p8hbUAyCVT1yYjtdRnkqHQwIFChb8JmsRCZZOYlWRpK2HPg8vLgDqrgC4NoPVIQXpOS59jqlA1ixR7q8zSJWbWFrNRJUuRlcVURZj4r4hXTc54wzrYryg6NYBugO75x01MndzYPgA5ttADS_-oBrk68LYcCmyvzQWtXIz6BWCMrzh-_DxB9YJIPXF3DJeqi3ENLPsFVtGmFQZGZTu8wbBexVJ6FYDiTmKyZ7qy2Y-gyHeu3LRRcv2A16DCW7USvVSnTDLWZXfBn9R5APNvqLU4S06UsE-dSFDKE-p1Ey1ysczms2IZTNxVgfe8hTOG_Uml2Vyfn1NVJYc1u5ZN1QgheFaaQINoM1LxLSlLDSwkMRc_VLT9lHxbt1lWFSAzbH3QIbZZOdkROJRjvIetPMHM2uFzewokYlfbT90h2ivUYIU9TIHHMMu1fwG1gXzYl_lCUAg-ZuyY1VDmlOc_pAn6g7ACPbhOS8kGLLOgR6opPE-lHl4sn3Z3Fww-WDY54MGB_DmzY7-Y8Ynbt_NJgLsth9JbL_2fQaM4tXtqQiamYBwHyw-8SXEWpJarr6tFPw6dWb890dIPxoMpGZmCVHt6p0fygXT-GEwHbrkWaL39bBs6sTStTG3MwGGZuOLOnFM-C3wSyxTAKwpx_jLb3xnbnktWC3Svxz48eg0jdriNYeEmX5ambOuuaX5v-xbObgVacgOzKOTYyQ7-Bb0pLV9CrPobL0xHNfxlFapuTf0TZKI6Dy3uZYaGogEVOFe17bk4X9mH7yIojvtEIze3aEjEuelPPZhb_YI-mcf62tKazO3PHYgnC0Y7O52peUnysX9KfBuLnelRoWElyjn7CyhFdRvVYUC8s6M7MgVnwJXqUWNfEjf7Dqqh2MI3Fv65xjBoPH2fRiFV2OudV3DtmYeBFvRDrWcarWwSOLy2jRyAq7KK1g-YTU9Z6Ct65oxQYHVbD5r3yuVjTvPh2RsuBQ02tQ36dMcmVUKBmOcGb5mP-s48Tm6uDnhxqiiEwuZaTYMv7VX5IhiH9yKduJhq91JOMQXzMYzmd0CxCM0v60OmiNFzrzZAPFkAWo04KHG-pPt4fu05AIcW3xdZ-vnyV5mzQGLF-aus7VsefZlDJ93pmBLCNhU-MeP5rmT_iEo85OiPmEq0sz4EK4PpqkgLCqDuHymh8QnCl6nZEIDOxlGxkECJcpNX1S-xKKEAS5BPno7AZf822UQPYPA8f4zsUKWoBGvAlwHUMGHI0TQKfRoydAqqeNWL8gIRFBOTuDiQ6ehb-upNaAL4jV8YT_AElTVUkAnpnTkhihGglTB6H9DNTRK8_vpcgCUTBltMzAPdt264SKnQJG-Ne1BWDyQ4AFofGtPvCbbENb3waKAgVxql0gQoVSv3wwObxuIaeRmpnhtvI8opfiQW5ktCujuUGdPuZAqaOiZTN0OLyePcuBs3YUVzgt6Zev7e71rv2aCb33Mo24F-n3VG0RW0E7ir4zYZnMbkcXJ2DZm-0AO6x5DdIF9bjbAXL3HjxMngCSc8mf8NLG18-TuSQMvuW4-to2G7KUOwzp6ZOpC67yuHLsvopdLkM4mLkkJyMwsBVKp3voel38RNb8G4m-KgiD0DAy8K-tbhHMdCnhSXdTbXCOJSEhBSYoNEvW9Uc_ml57e_B0JHbDmiNlqyph4vimSbBkQpjpzTonAQg7Qv3x3ZazPLe-8Oj83f4jnupdzqkpoHTSCkObeIfZZi_gNObTBkoug3T2KOYnT-GdR_28ePqGOx_BG0X4-V-GpzWGtrf_hzd2xSPb8Niu22DRJKV-1q0L5On0Z2aM82vqqTB3SB_i2Z-ntvv5Q865ZlnxwYyA8WndKc_Vero9gI1D7WpR9Vytva2iQTLDkjIFT5K_y81eUdDeMSRW_e1juYeztdtlUjUL_GfV_b3vbvlhYjCf9ku0_oqS12cS82cR-56vEwYvFDAfoQ0nMVsSFPzVLKL9OlqXBxb8MFMMFoFAgGn-I1UGnZSDJ0f8DHrJeBD3U_zj_-QFR13ZFe0JRcCVmLb_aJBGqn1cGTBbeb4uEdH4tOx_GNnchT77XUn8hlBDa8qoedNW8hiQUlCLCPBs0xdvNgq6fMmkEsZ0m3ZRH8vYRKEcrTi4JCXV28EtAoyj3wbF_7-K2fNSIR1lMJHpqQzCPsRcGFZ8nSNWpsfH9rcUS4LKm94Y8pGzMM53HsPG3QIBtLJChQ4kT46Orl3fxyk46BV7ZUn50o5Mqv9Mjud6NmeiebvfxirVkgHHUm7MKPrYaOYSdC0JQgJfKULx2bdM8rYXTnHtWnCc-_-lXG3Hi7C8HmxV6zwEgwcQodDCqpmTFc9RShuXw6RWyKuviT9JNgLt4xqBGmDgtc3B_dpPcHqcqWtNpH_nD5q2gdjZaPJdd_51sFQrGWevg_gDVC_A6XXWyVXlGkDffb3fZOg3lFPFge80x5_0cgqVr_dykkjhyGM00Ja3An3PB0By6LQ3HlOdRMJ5RVs7oud_ki1F37_Zd8qQTfLOICi4N3oPl48Ia1mc5ec0zyaMa8y5S74fvvi6swF4yR2APJSYs8vJ8C54-0N2LzcTm5fW1JUT5VuUrZTo-q0q683wROR5wix_UKlOo2t0Z8FKMIazM9GAho71Uj6T2Q3Jty5DTsKcXKOb0fF2BUpmrP1u3cMRLP4iF0xn1C5dgzKIzPIiuLnxI5ypxM_inURSgTLzXhRsDe8j_Bx9vdErltyuMVQ43uN2ERTlIepnfRfMd1GAuxchAIZETb4eUIsUa4TxkgVHqALCUi6vv5Iox8XJAFx_0INb_evRCnIXpQVxGmgj7nLcjPnIzaazSSTRaTS4QSk5NK-WJdUDo5ywy8IJh6K0afhrLnII37rAX6JzIJZ_t3PS1FPZvdr4Qoa0MBUcCHLvjQ2bUC809yRzi_J5IdpM6tJP1brval5oQ_VSB_KkdEP-NdsZ_MZfobRj5180qXZPNUNzYpA5kDtuMoMrcQBM39ZFORrnElbgiT1j5r8Tse7D9L1N--3JfbcIxIBYB_3_tubQiRkQ1cJmRIHS7oLgF_iNG1_9-ZvvZT4A3Gwoyq0_EQ6nlFPyltpCZ2o-1n3d0D-jfkSQOGPRWpdhXB09Tjexp3DA6Kyu-bHPROTLlo8PBnPOKc8E4mPXTYiSd0831jV315YCp-zr3ubpeenkMmCS8H9ccbtWKpOY0_dBLp9EiiO9XWtXkbrz_R9rdFxmGJEWl4hX_YjA0hn59aRk8hf1m583Vb1ycN1EePtGWpnPmLqCdwNUig0VnGkmkwg-J1H8Z8LiX_zJf61FbhswKDxdwTlFLJhp02UtejJeUG7Lbw4a3L0bk3BSc_WmACZpYuiMVlQXl0gMfsZO52OUDCEz6WqYH2X4tStFoJNE5A45usKHNtEyWRq9S3yNL2RQNcO2K7Hh-bD7moMr8F8Pb10TYQB53Mdy-oyuXywqR-TqHiOUomn9yAYcNw89l3rCE05nRlkFav9yDBLWyg1RLY-3WBXagX89r0mD3UlbWHS3rFetDbJtr79RhcRY23MScrOR1goFd0I8S1usjwG2W7FvJsslrVf7dE-RS590fBR81DD1I9Wyrb1L3cKwbrVXbyWt24HMD3j4oPHtQVmvI8HXe7wOlQelJ0HhPguXWfXSmQhMHTaAcCfimdQUFmO4mTXSQ67Jt6CEN-ylO01O0OwKJQdpsVnp2mvRD5Wt32OMrpI7X4ZpdTub1NVR-lS7pbwxDaxf7uuSSUbG_NHsOrlxOgvHc9liZXST8E1QwbOe6mqPDp4bNlRmKqqVpFPyjgzR0vgPgnGQWbm_aOQwJ0ZcaS4et-Wo86d7NtFYvunCiLckddHcIhwXnelO1A9sRSILaLEU5zzaohXG1I8LlfQUIUHKRrkBqPrCtZEXpan_I9Zvu4q0CwFBuP4kaOvEESgBFWpn-xDwa3nHUhqDiBpxMzzZ0bobmWHxhrJPI00QuXkHdw-EV__HjDjapQlj8Uq_IC9Z9sQSZGXrPRzLJoWO3SOx4vvf5kJjyZ_1Au1FDfpda_c3VjYKhpyMizSdL4S03aHi42q-eUvokC0lf89YNgaJjjTqGiNGccmnHu9mHKZiyG-UFRMwh5Vsua7pU3t-PoT0Pe1lSlT4hqAWGT9kCJent_c3mhSiPimGBzA-XfqMXDNh5I0iXu4dVcBXbeLyvl_TgSOJZV68OWSUei2sblK15xaqzWZLK9AR45uM8IgVw80CozgVQnzHwx73pR5uI9W8EQrVj-6mdVQFbqvnSMObBDW6LswR_qzcvEXpL8SFrJLgSLGGMXkUqJoQaKu7z1FnN0hTiKvgfeaAw9ifz_Bjr4K8NDIvBvAfyVmuDhvDnwSM82rNobd_Jp0NnDtvShRyZC-6bFHtJEUwMvNotQ8NOFVtINy8NcMBzxbNBjeNZsudTzBNl3Qgawqy_JrTbyliw9FvSHYkgYiwKRCmtVKUZxSlkxti-wCUeWH4DA9gshfsNlx7ghPmk5UaOfhtXjhElOtAsAugOsIifTxK2VBo1n5LwEo-DaDnvB_2s2BAS4N2mNYhnQButk8fy8SIBQqj2dNYjyqmafamB3gmTH6blzM4en9NX0NkShkp19HnOaAxrG1y2-lh1HJHZ3Q1RrQzOJPJOaXHheuEiqq6-M07OQOzr1D2hhz3pGEWaGeFvCACqH1v3K69A_M8DBFtkbuDnErsKARKmwTSE9LaE3kd_mE8-trVL6VZYPEi4WLk3PFOyJzrgAXmy-7gT054nrfo1bC5e1tNGTc_flFfaIMtnBV2zKvIoarWzDg_1fK8c-KcAMxDrf17XRatgejt275Wg8OgCXe-taz5FWDPXT0nEZ0GrEnSSzByJS19nQBPSldti4kdTNXCzVh8XwdRTSPXSoZ7xtBomTHx8jO_N-NM712QAuT82jESnb2pFcEFhE5vw7enLVjFr8DOOYP4ZCgn8Xbhtw8USLscGhTNC-kVvqpi33-HVEmEHuncvzUm2XuzW-ju30P0tKWQDRKAmUb1f7MTim2I01t2J5hyjMqKU2S2HGXgAX4AiBF8__6JCeUko25xZUU2WJGIZqRmUHZCOiM_iMPRnaIi4N6W-O10RF1_kJnG-egFgfyEihbU3grGS5LlyMvUAClHIX6JMbw8s5N_hDYvjP2fqgE82QrAg0JnM5iX7htCWQPqOFcKY11P0zUyGWIyCbFdw-dxdjjqK4xxY49k8Jo5Ey8JIkq2sztCYPafoBP1vcUZmbvNZG4j7xV2yNc7XWBKjNtSHsRIiRq4BlghSioDnOE39UKl0_93-RTwCC0-rZlSCMtSTTPkoSNj805uXEfZuDq44LgUc-qbZQc-aQmbTAJMyqdykkQeEiHNtpJmcENIojYvqvdAIC7Y1-rmMCCydeaZ-BbwXEaZij9ar-t7ye3CjFZ899Q8sNHK4E_P0_ucLwLtqDixiYn0eEWX-vIN22tmeTxQcZk2dIAyBLQMqWMp_FjUGdPl3m4EpQOeNcCWzMu8SO3u_cLZCvBIJZSZbti4McitF-lQwg4UUpFuQ7LMMffx_c0Xf-a4ijdXeT1TonbRoQMtuGZk06AdVpquyfjxJnoEp02GarMq7mwG7lAW6gv2UemW6muYBLbB6aDwxEkGiXkNKZvLFt0gvgBFG90CZBPEcb0pVkJ06bgYsVTm1zdlX53qFxL4CFnelfukUxN8zcYfHQAz831iZD4gHIN9HkG74WiI0z8G-sGxAGZGBSRKv7Y00T0004OKnrqNExp20y1_l-baXRizwGb35omOlHxuKa3yAXmkSy6HK378P0FCgOgxguYU00qwVNsmJWDPbZtlHdqoD2Vv-hpVwQYuGdSQdJD2n0GuB3DufvjobNCvOPbwJbOKop0q9OWH77a34YZX5n16z1RKj8lmiSFPMbBVF13qi_6BcT9FPybE1PULI5VWidb94JU5Lk1AdHyAkdILV78bzJdtsGffDk_5Cn3rUQnZ6hnK9aDxQqjiiQHo1sFSeYOR8IjC_zHUDj75tg6O_b30WEQPvFABOiYaj-5R60Vgul9FfFJuUrua-fgdbOYiPSp9tn2w8xdVO7_cmUx1Wts7KSr48lB8_uJf8eyy8WD-huDI4QtGFjSunAMYnuCmAeASmSxVTbYcZft7Fn6Q6heDYSU04MWaaGQJn6bZo3ThrdzTde1oovYgXmxQlyX_GM9jMootwKGVXrc8yduvv7jTeIHtyLHeJ-FDDQM-Q2RUnAFM241QIU1Tfh6Nn_BdBAukMdj3Ly87y-ArrGvMeQyhKh3Qs7zE60ILXCBCaVDt4Sp7X8A5t-qHp_NzJQ2DnpdUor0CY__CHilOMdwndZF0P7CuLGCn39M1CSVwUMVYpBCji7TG_GdjS7lYzlIjKeuo5x1FB6gjoz-bKo-pCAv8pL2jB1G0n5G_Wo9Nb8G6dTrcGo7oLgKDr60pNGOeDPhj8ghHAE5pmFQrpH4u-1scA86gsPShq49IVoF6XFh2V7rtWczuazDh2PQc6XVhmZF7llCaYYO4Glmrrxlw6-fnkf6otspi7z4AAHsZ2B3RWBy_4PYlbCLgdBMBjvlT6iBTk81Ff4_7HNSvqMMTbA7QUi_3KLVf4mumM9GKlNs3cIwy70X_GmCuqsWxf_9s9sozWKxqtY1HZIzZ_GBJy0dl12kXlWbBjIRuHwigjlxaOy_83bI08E99SfPZJP_3Qr5hv68RnVIlpyqDD1cfsg3kedpFWPyp_Dt_3E1myoFoucl-AsVZkwzSezQR9zeReb2kNMOqTiVxoWgVF1Ry5B9ZogCQVH8W_3JIH0oVa43iVL6yK-PUPT1o82VJ5K2Y6YJLvE2vxGA3ArOn5r_Yib8aOCIxtkn7-b7lR7U95-Rr4msneXkUNFD8Ca3EWRWJPqvyHXA_C6Kus6daR_3k9nQhUqM-Rhm10fTemhhj93wAO8yY1DD1abMA0e7DzDtvvZHQNqxNe0QCbizNjmcvFw2WUqQHBje7LidDL8-U75CAb1wOtqsJJ51hR9lVAwzOV9eCwgkq1PZjva2DG4QrtuDujWS1lU6rXByIan9JFshl_j6VrdPdEm3h9QaQQBtCB9RPQtnt_0grN1-_uSKrpIvq2rcyCtULx2BIeuuACB9GVUe07kOAkQEF-JrFQqLDEDtPsLwSyMSLDBW3BX9Fx_6oAG92-3ws2vsgnIaBy8hFisqCZ1B_fOdXLgTwmLJOq_DtQJfmBMwoWz3eaCuxMAIawCOGiZij2lZOYwdSe1YYsVAEMTnQBBMhe2sbpe5FVpQnGyshP-F7sAayRUwU9wRii_5VfHecspRp6fe9SX5KfK1SN_yfoINbWILlAPRY5JtJ_t0YPnZFL_iW1gqj7l7QYeEFQYgsBODM0pwB0iCQy8_dxpS5fxAEFy36-M8IYQ5a5mVizKOPFkbkPv3JBLZIG56wve-eO5sVyZgLRsoHCc6ZgbqYJ4SaVkLstaotHWBquw1NogyAH9YwvGhXNyKJO4HLTJfH4KI0nIb6pQDK6LePjLjjHcFeGW3UJuXNHIDAjplsJXJNYxVKYKdjqKCm45LLmiQRCmhG9OZ5BVzRL4yxxclioJ3o37LgcKgBZBp-FLmZVUenwuw-ABMFfuxUyuqmx2ePcVYeZvbz-RKs5OxVxjkDx63ej8EGZCTdhSB5_33p8ThPcZVzD4YosR88O68jeJ6ZynfOBd7B1leEef0H3i1xrk7a8HfojIs4YshZi69Dp1x5fqjcVrRwRtKzrRYvyEx91C9dFI7idz_xIX8wj7umqvTSKjKwtj7aS4_bYP5fhoFWE5vNCv1WeC63xFS_SqW2WszOgwA7otdb9hMcedaRl8wEnlWcQ_5qTGdg5lQ_cSmNXf7wmZAkRtjHhzgcT-E32TrbgPK71y7JWvgjH98-nRziQyScA-oaMFRyFKKx0MdHdxAB541lRZXCBySQ9_xNjVYtiwXx6uOQzvZKJGK7chwHRXMbnADNkPC8RhEgan7LedKoE8NxJJm9UTVFdB9xbh2wg9-nymNvZGiO36YRepJyI2UH_bRAB51-PAqUp9u-BuoIf5zzKN1py6kStMSPWPMUag99DnS07fIv_quITKvC3Oef5OEOJ3sGGr-_N0KJrHTSaHXvT6hehCwkbfGJjv6ubVMYNzypKsgm1DLPOGOVVzIOgZoi4kt6hXAlTGXwHi1UXn9UKs88PH6EuOn_-I-UpocrTwyz2CRIZQNSZZog49IZGi6Tr4m_YlXZl_OHo3kgfYYzxjA9HbFMcuJXmtUjuzi9IS50NXnzyWyDGjQpRiZTOfiUo12av-nFlMNCdtTfbXKpWJvvRulKi--ne81b-SgieT_Sx7cvNWyPn2g6AOYns7sWRuQMBELn9NtXkp9CLISI1gn_3VLKCyKI7oKO_NcBmykJsGJ3fzkeNFAHXDjjZVfLSiQGCTf3ZymkutlctlLSBIJMLiV5c0GeL9381jc6wTqMSDiSDteE4JQbZdwB_5HU4057XMphmu2pFIe6vFea7Y_b0ZAYLHjSvO3wwwtqtRPSxnvpKz_f7jBPIAgalJ9pBXgPsrVPUKkxrwhDq1-eLO4xcerECx_3BbLZVy_xNFzL52Hfhcyx8ksV5g3lXSuuEhukDTN5NrkbpCFX90fPB4ptRoaKGBl6Btm1TRSaku6j24WCu9bbz51rPalM6RODshqonz8HUysSOrIaGjiwYW8r5Iu1Y6yObDHp1lgO-Dr3St_xU0l4BlG9Z2BtXNr4rUrlrKEnxd19KzRtOutrGi9BmbpzkJMTDexox3N2jwGR9sBjX4qSz_WgrRSOGUNPLU52d6HDS4FgN-EBJQr_RNZ9DevY78ovCOulBp6eYNSMOfwv3DQh9wg4uUkXtIKc7PDMWW4htElFeQmRGnX23mHB7NWeLG3gv0VzREEvZk5ILVfm_cuNM0SxrjKN6f2LwnJw1kNYLyAZzUUzD114hrqt1MkRN1oGwcFM5XzYHvITy2xY_tD6jHvK7eNXSEcXJP-ap5lCje8eteLYLvSUAG4wr64kC5yehaAmz3W7jG68ap9bEkk5EgcLmlH2rduVFanuYzTk1cBKkqll5CD_gMId_FnQsJ8beE3HWzunbYYcYHceN4t0so6m9zmcRE9Wt2ORnqPyp6zgQRBJIv7hPV8Tt4wR0MYoQDvQ_Uy65HPZiVOTwIANL9lYjG7ewW2OSdbWfyJj6uDN57zpxhowrm0z7VPhX0Qqv4g9zm8-TLKQ7tKLUAq7_9M1vS_1LwXwITQ0KrfduHk8K5JIhfgzV9nskvR9sf-78aaF7VQMb-ogVQMCQDnuWmaYGOoGnd9P3bPSU8bzmxxuiKMhAzS--zIP5hpmhGQt3BqMolqFw3pZQwvkuPW19A_wznVZsJGOiTxztObJWx8RfctDNeiNp6mnfxGUyTi77dnf3CWTQZT3c6oA0BJty3NUx8nilIMU0k6QqSc8GaWQxWXRQB6hRNotWRT8ypKabVASqQ8-IaQ_dRI6Jn4w2914Fhvt5PYPP6d67ifq985GHze3xRjFAaLIE8TAgDHXHhSgQ4IrHB_gLZQ-esVjoBV0db4LwueUoQ7Y8vdaGIw_dIkxhENmSQrdaruw4dydZexzciohYz4Q9TtoPNTRJkVvaIUMpURwVPKNnhPRdXEDri1gcyuL8v96p-81nuzYHP9v2gWKjcWECtTOeB1oGWPt0AxkXRssIa4I6rlwJ3yePxOMoZFH9knJ7xaUQNcXN_zpaHbLPi3RikDGUdc20UxE19qO1rOwm9rOFBSReyh27cwImWArm6BmMWuxKsO1QGlATwl1cpiHpcvXAAAAAB5u6Nr1nc9UQABulbFrgMAOOMPdrHEZ_sCAAAAAARZWg")

# %% [markdown]
# An invented student's solution.

# %%
import numpy as np
from scipy.integrate import dblquad

# %% [markdown]
# ## What a joint distribution adds up to
#
# A joint distribution spreads probability over pairs of values: by a table if the variables are
# discrete, and by a density if they are continuous.

# %% [markdown]
# **`table_total`** (1 point)
#
# What is $\sum_x \sum_y P(X = x, Y = y)$ for this table?
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
example = np.array([[0.1, 0.2, 0.1], [0.3, 0.1, 0.2]])
table_total = example.sum()

# %% [markdown]
# **`density_constant`** (1 point)
#
# Two other variables have the joint density $f(x, y) = c\,x\,y$ where $x$ and $y$ both lie from 0
# to 1, and 0 elsewhere. What must $c$ be?
#
# *A number. Give a whole number in full, and any other to 3 significant digits or more.*

# %%
density_constant = 1 / dblquad(lambda y, x: x * y, 0, 1, 0, 1)[0]

# %%
check("joint-normalisation")


# %% [markdown]
# ## The chain rule, both ways
#
# The chain rule writes the chance that several events all happen as a product. It takes the events
# one at a time, and each factor allows for those already taken.
#
# The argument `table` is a nested list that holds the joint distribution of three events $A$, $B$ and
# $C$. In `table[a][b][c]`, an index is 1 if its event happens and 0 if not. The entry
# `table[1][1][1]` is above 0.
#
# Try your functions on a day in a garden, where $A$ is a cloudy sky, $B$ is rain and $C$ is wet grass:
# `[[[0.22, 0.18], [0.0055, 0.0945]], [[0.091, 0.009], [0.0364, 0.3636]]]`.

# %% [markdown]
# **`forward_factors`** (1 point)
#
# Write `forward_factors(table)`, which returns the list of the three factors of $P(A, B, C)$ when
# the events are taken in the order $A$, $B$, $C$. The unconditional factor comes first.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

# %%
def forward_factors(table):
    p = np.array(table)
    return [p[1].sum(), p[1, 1].sum() / p[1].sum(), p[1, 1, 1] / p[1, 1].sum()]


# %% [markdown]
# **`backward_factors`** (1 point)
#
# Write `backward_factors(table)`, which does the same for the order $C$, $B$, $A$. Again the
# unconditional factor comes first.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

# %%
def backward_factors(table):
    return forward_factors(np.transpose(table))


# %% [markdown]
# **`chain_product`** (1 point)
#
# Write `chain_product(table)`, which returns the product of either list of factors.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def chain_product(table):
    return np.prod(forward_factors(table))


# %%
check("chain-rule")


# %% [markdown]
# ## From a joint table to a conditional one
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. No row or column adds up to 0.

# %% [markdown]
# **`x_given_y`** (2 points)
#
# Write `x_given_y(joint)`, which returns every $P(X = x \mid Y = y)$, as a list of rows laid out like
# `joint`. Try it on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |
#
# *A function of `(joint)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

# %%
def x_given_y(joint):
    return np.array(joint) / np.sum(joint, axis=0)


# %%
check("conditional-table")


# %% [markdown]
# ## Summing variables out
#
# A *marginal* distribution is that of some variables, with the others ignored.
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. Try the first two functions on this table.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`marginal_x`** (1 point)
#
# Write `marginal_x(joint)`, which returns the list of each $P(X = x)$, in the table's order.
#
# *A function of `(joint)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

# %%
def marginal_x(joint):
    return [sum(row) for row in joint]


# %% [markdown]
# **`marginal_y`** (1 point)
#
# Write `marginal_y(joint)`, which returns the list of each $P(Y = y)$, in the table's order.
#
# *A function of `(joint)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full. Do not round so much that different numbers become equal.*

# %%
def marginal_y(joint):
    return [sum(column) for column in zip(*joint, strict=True)]


# %% [markdown]
# **`chance_of_wet`** (2 points)
#
# Write `chance_of_wet(cloudy, sprinkler, rain, wet)`, which returns the overall probability that a
# lawn is wet.
#
# - `cloudy` is the probability that a day is cloudy, not clear.
# - `sprinkler` lists the chance that the lawn's sprinkler runs on a clear day, then on a cloudy one.
#   `rain` does the same for rain. Given the sky, sprinkler and rain are independent.
# - `wet[s][r]` is the chance that the grass is wet, whatever the sky. The index `s` is 1 if the
#   sprinkler runs and `r` is 1 if it rains; otherwise they are 0.
#
# Try it on the arguments `0.5, [0.5, 0.1], [0.2, 0.8], [[0, 0.9], [0.9, 0.99]]`.
#
# *A function of `(cloudy, sprinkler, rain, wet)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def lawn_table(cloudy, sprinkler, rain, wet):
    """The joint table, indexed by cloudy, sprinkler, rain and wet."""
    c, s, r, w = (np.stack([1 - np.array(p), p], axis=-1) for p in (cloudy, sprinkler, rain, wet))
    return np.einsum("c,cs,cr,srw->csrw", c, s, r, w)


def chance_of_wet(cloudy, sprinkler, rain, wet):
    return lawn_table(cloudy, sprinkler, rain, wet)[:, :, :, 1].sum()


# %%
check("marginalisation")

# %% [markdown]
# ## Did it rain?
#
# A day is cloudy with probability 0.5, and otherwise clear. A lawn's sprinkler runs on
# 10% of cloudy days and 50% of clear ones. Rain falls on
# 80% of cloudy days and 20% of clear ones. Under either sky, the
# sprinkler's timer and the rain act without regard to each other. Whatever the sky, the grass is wet
# with these probabilities:
#
# |  | No rain | Rain |
# | --- | --- | --- |
# | **Sprinkler off** | 0 | 0.9 |
# | **Sprinkler on** | 0.9 | 0.99 |

# %% [markdown]
# **`p_wet_given_rain`** (1 point)
#
# You know only that it rained. What is the probability that the grass is wet?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
lawn = lawn_table(0.5, [0.5, 0.1], [0.2, 0.8], [[0, 0.9], [0.9, 0.99]])
rain_and_wet = lawn.sum(axis=(0, 1))
p_wet_given_rain = rain_and_wet[1, 1] / rain_and_wet[1].sum()

# %% [markdown]
# **`p_rain_given_wet`** (2 points)
#
# On another day, you know only that the grass is wet. What is the probability that it rained?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_rain_given_wet = rain_and_wet[1, 1] / rain_and_wet[:, 1].sum()

# %%
check("rain-wet-grass")


# %% [markdown]
# ## Bayes' rule with background knowledge
#
# You already know that the day is cloudy. Then you find that the lawn is wet, and wonder whether it
# has rained.

# %% [markdown]
# **`rain_given_wet_cloudy`** (2 points)
#
# Write `rain_given_wet_cloudy(cloudy, sprinkler, rain, wet)`, which returns
# $P(\text{rain} \mid \text{wet}, \text{cloudy})$. Wet grass on a cloudy day is always possible.
#
# - `cloudy` is the probability that a day is cloudy, not clear.
# - `sprinkler` lists the chance that the lawn's sprinkler runs on a clear day, then on a cloudy one.
#   `rain` does the same for rain. Given the sky, sprinkler and rain are independent.
# - `wet[s][r]` is the chance that the grass is wet, whatever the sky. The index `s` is 1 if the
#   sprinkler runs and `r` is 1 if it rains; otherwise they are 0.
#
# Try it on the arguments `0.5, [0.5, 0.1], [0.2, 0.8], [[0, 0.9], [0.9, 0.99]]`.
#
# *A function of `(cloudy, sprinkler, rain, wet)`. It is called 11 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def rain_given_wet_cloudy(cloudy, sprinkler, rain, wet):
    cloudy_and_wet = lawn_table(cloudy, sprinkler, rain, wet)[1, :, :, 1]
    return cloudy_and_wet[:, 1].sum() / cloudy_and_wet.sum()


# %%
check("bayes-with-context")


# %% [markdown]
# ## Testing a table for independence
#
# The argument `joint` is the joint table of $X$ and $Y$, as a list of rows: a row for each value of
# $X$, and a column for each value of $Y$. Here is one.
#
# |  | $Y = 1$ | $Y = 2$ | $Y = 3$ |
# | --- | --- | --- | --- |
# | **$X = 0$** | 0.1 | 0.2 | 0.1 |
# | **$X = 1$** | 0.3 | 0.1 | 0.2 |

# %% [markdown]
# **`is_independent`** (2 points)
#
# Write `is_independent(joint)`, which returns `True` if the table `joint` makes $X$ and $Y$
# independent, and `False` if not. Count probabilities as equal if they differ by less than
# $10^{-9}$. Try it on the table above.
#
# *A function of `(joint)`. It is called 16 times; all must pass.*

# %%
def is_independent(joint):
    product = np.outer(marginal_x(joint), marginal_y(joint))
    return np.all(np.abs(product - joint) < 1e-9)


# %% [markdown]
# **`product_independent`** (1 point)
#
# In the table above, replace each cell by its row's sum times its column's sum. Does the new
# table make $X$ and $Y$ independent?
#
# *Yes or no: `True` or `False`.*

# %%
product_independent = is_independent(np.outer(marginal_x(example), marginal_y(example)))

# %%
check("independence-check")

# %% [markdown]
# ## Several independent variables
#
# Random variables are *mutually independent* if, for any values, the probability that all of them
# take those values is the product of the separate probabilities.

# %% [markdown]
# **`p_three_high`** (1 point)
#
# You roll 3 fair dice with faces 1 to 6, independently. What is the probability that
# every one shows 5 or more?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_three_high = (2 / 6) ** 3

# %% [markdown]
# **`xor_mutually_independent`** (1 point)
#
# Two independent bits $A$ and $B$ are each 0 or 1 with equal chance. A third bit $C$ is 1 if they
# differ, and 0 if they agree. Are $A$, $B$ and $C$ mutually independent?
#
# *Yes or no: `True` or `False`.*

# %%
bits = np.zeros((2, 2, 2))
for a, b in np.ndindex(2, 2):
    bits[a, b, a ^ b] = 1 / 4
xor_mutually_independent = np.allclose(bits, (1 / 2) ** 3)

# %%
check("iid-joint")


# %% [markdown]
# ## Two causes of wet grass
#
# A day is cloudy with probability 0.5, and otherwise clear. A lawn's sprinkler runs on
# 10% of cloudy days and 50% of clear ones. Rain falls on
# 80% of cloudy days and 20% of clear ones. Under either sky, the
# sprinkler's timer and the rain act without regard to each other. Whatever the sky, the grass is wet
# with these probabilities:
#
# |  | No rain | Rain |
# | --- | --- | --- |
# | **Sprinkler off** | 0 | 0.9 |
# | **Sprinkler on** | 0.9 | 0.99 |

# %% [markdown]
# **`independent_given_cloudy`** (1 point)
#
# Given only that the day is cloudy, are rain and sprinkler independent?
#
# *Yes or no: `True` or `False`.*

# %%
def normalised(weights):
    return weights / weights.sum()


given_cloudy = normalised(lawn[1].sum(axis=-1))
given_wet = normalised(lawn[:, :, :, 1].sum(axis=0))
independent_given_cloudy = is_independent(given_cloudy)

# %% [markdown]
# **`independent_given_wet`** (1 point)
#
# Given only that the grass is wet, are rain and sprinkler independent?
#
# *Yes or no: `True` or `False`.*

# %%
independent_given_wet = is_independent(given_wet)

# %% [markdown]
# **`p_rain_given_wet_sprinkler`** (2 points)
#
# The grass is wet, and the sprinkler ran. You have not seen the sky. How likely is it that it rained?
#
# *A probability from 0 to 1, correct to 3 significant digits.*

# %%
p_rain_given_wet_sprinkler = normalised(given_wet[1])[1]

# %%
check("sprinkler-independence")


# %% [markdown]
# ## Independent only on a condition
#
# The argument `table` is a nested list that holds the joint distribution of three events $A$, $B$ and
# $C$. In `table[a][b][c]`, an index is 1 if its event happens and 0 if not. $P(A)$ is neither 0 nor 1.
# Count probabilities as equal if they differ by less than $10^{-9}$.
#
# Try your functions on a day in a garden, where $A$ is a cloudy sky, $B$ is a running sprinkler and $C$
# is rain: `[[[0.2, 0.05], [0.2, 0.05]], [[0.09, 0.36], [0.01, 0.04]]]`.

# %% [markdown]
# **`both_given_a`** (1 point)
#
# Write `both_given_a(table)`, which returns $P(B, C \mid A)$.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def both_given_a(table):
    return table[1][1][1] / np.sum(table[1])


# %% [markdown]
# **`both_overall`** (1 point)
#
# Write `both_overall(table)`, which returns $P(B, C)$.
#
# *A function of `(table)`. It is called 10 times; points are in proportion, but none are for what a constant would pass. Results must be within 0.0001%, with whole numbers in full.*

# %%
def both_overall(table):
    return table[0][1][1] + table[1][1][1]


# %% [markdown]
# **`conditionally_independent`** (1 point)
#
# Write `conditionally_independent(table)`, which returns `True` if $B$ and $C$ are independent once
# you know whether $A$ happened, whichever way that went, and `False` if not.
#
# *A function of `(table)`. It is called 14 times; all must pass.*

# %%
def conditionally_independent(table):
    return all(is_independent(normalised(layer)) for layer in np.array(table))


# %% [markdown]
# **`unconditionally_independent`** (1 point)
#
# Write `unconditionally_independent(table)`, which returns `True` if $B$ and $C$ are independent when
# you know nothing of $A$, and `False` if not.
#
# *A function of `(table)`. It is called 14 times; all must pass.*

# %%
def unconditionally_independent(table):
    return is_independent(np.sum(table, axis=0))


# %%
check("conditional-independence")

# %% [markdown]
# ## Your progress

# %%
check("joint-tables-and-independence")
