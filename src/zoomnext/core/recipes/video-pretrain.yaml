# The paper's video model, step 1: the PVTv2-B5 image recipe, to run on COD10K-TR alone.
extends: pvtv2-b5
