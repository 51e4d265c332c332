# The paper's image recipe on PVTv2-B3.
model: {encoder: pvt_v2_b3}
