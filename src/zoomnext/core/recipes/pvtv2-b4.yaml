# The paper's image recipe on PVTv2-B4.
model: {encoder: pvt_v2_b4}
