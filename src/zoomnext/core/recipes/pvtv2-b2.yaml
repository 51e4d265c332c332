# The paper's image recipe on PVTv2-B2.
model: {encoder: pvt_v2_b2}
