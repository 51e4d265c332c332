# The paper's image recipe on PVTv2-B5.
model: {encoder: pvt_v2_b5}
