# What Intel's motion estimation functions do. A setter gives back a new payload and leaves its argument alone.
# U4U4 is a byte that holds a cost as a 4-bit base and a 4-bit shift.
format: 1
annotate:
- topic: Intel AVC Motion Estimation
  for:
    vme: [intel_sub_group_avc]
    any: [mce, ime, ref, sic]
    inter: [mce, ime, ref]
    stage: [[name, work], [ime, integer search], [ref, refinement], [sic, skip and intra check]]
    part: [payload, result]
    level: [high, medium, low]
    refs:
    - [name,             images]
    - [single_reference, one reference image]
    - [dual_reference,   a forward and a backward reference image]
    quantiser: [for a slice type and a qp from 0 to 51]
    together: [all 16 work-items of the sub-group must make the call]
  match:
  # Default costs.
  - match: <vme>_mce_get_default_inter_base_multi_reference_penalty
    summary: Suggests, in U4U4, the base cost of choosing a more distant reference image, <quantiser>.
  - match: <vme>_mce_get_default_inter_direction_penalty
    summary: Suggests, in U4U4, the cost of predicting from a backward reference, <quantiser>.
  - match: <vme>_mce_get_default_intra_luma_mode_penalty
    summary: Suggests, in U4U4, the cost of a luma mode that differs from what the neighbours predict, <quantiser>.
  - match: <vme>_mce_get_default_inter_shape_penalty
    summary: Suggests the packed U4U4 costs of the inter partition shapes, <quantiser>.
  - match: <vme>_mce_get_default_intra_luma_shape_penalty
    summary: Suggests the packed U4U4 costs of the intra luma block shapes, <quantiser>.
  - match: <vme>_mce_get_default_inter_motion_vector_cost_table
    summary: Suggests a packed U4U4 table of motion vector costs, <quantiser>.
  - match: <vme>_mce_get_default_<level>_penalty_cost_table
    summary: Gives the fixed U4U4 table of motion vector costs that suits a <level> qp.
  - match: <vme>_mce_get_default_non_dc_luma_intra_penalty
    summary: Suggests the packed costs of choosing an intra luma mode other than DC.
  - match: <vme>_mce_get_default_intra_chroma_mode_base_penalty
    summary: Suggests, in U4U4, the base cost of an intra chroma mode.

  # Settings.
  - match: <vme>_<any>_set_inter_base_multi_reference_penalty
    summary: Gives a payload that charges a base cost, in U4U4, scaled by each reference image's distance from the
      source.
  - match: <vme>_<any>_set_inter_shape_penalty
    summary: Gives a payload that charges each inter partition shape its own U4U4 cost, packed in the low five bytes.
  - match: <vme>_<any>_set_inter_direction_penalty
    summary: Gives a payload that charges a U4U4 cost for predicting from a backward reference; decoded, it must fit in
      12 bits.
  - match: <vme>_<any>_set_motion_vector_cost_function
    summary: Gives a payload that charges a motion vector by its distance from a cost centre, through a table and at a
      given precision.
  - match: <vme>_<any>_set_ac_only_haar
    summary: Gives a payload that measures distortion by the AC terms of a Haar transform alone, whatever SAD adjustment
      was chosen before.
  - match: <vme>_<any>_set_source_interlaced_field_polarity
    summary: Gives a payload that uses the top or the bottom field of an interlaced source image.
  - match: <vme>_<any>_set_single_reference_interlaced_field_polarity
    summary: Gives a payload that uses the top or the bottom field of its one interlaced reference image.
  - match: <vme>_<any>_set_dual_reference_interlaced_field_polarities
    summary: Gives a payload that uses a chosen field of each of its two interlaced reference images.
  - match: <vme>_ime_set_single_reference
    summary: Gives a payload that searches one reference window; each coordinate of the offset must lie in [-2048,
      2047].
  - match: <vme>_ime_set_dual_reference
    summary: Gives a payload that searches a forward and a backward window; each coordinate of the offsets must lie in
      [-2048, 2047].
  - match: <vme>_ime_set_max_motion_vector_count
    summary: Gives a payload that partitions the macroblock into at most this many motion vectors, in place of 32.
  - match: <vme>_ime_set_unidirectional_mix_disable
    summary: Gives a payload that keeps forward and backward motion vectors from mixing in one result.
  - match: <vme>_ime_set_early_search_termination_threshold
    summary: Gives a payload that stops a single-reference search once the 16x16 distortion falls below a U4U4
      threshold.
  - match: <vme>_ime_set_weighted_sad
    summary: Gives a payload that divides each 4x4 block's SAD by its own weight; only for a forward search of 16x16
      partitions.
  - match: <vme>_ref_set_bidirectional_mix_disable
    summary: Gives a payload that keeps bidirectional and one-way motion vectors from mixing in one result.
  - match: <vme>_ref_set_bilinear_filter_enable
    summary: Gives a payload that refines with a bilinear filter in place of the 4-tap one; not for integer pixel
      resolution.
  - match: <vme>_sic_set_intra_luma_shape_penalty
    summary: Gives a payload that charges each intra luma block shape its own U4U4 cost; the lowest byte must be 0.
  - match: <vme>_sic_set_intra_luma_mode_cost_function
    summary: Gives a payload that charges for a luma mode that differs from what the neighbours predict, and for one
      other than DC.
  - match: <vme>_sic_set_intra_chroma_mode_cost_function
    summary: Gives a payload that charges a base U4U4 cost for intra chroma modes; decoded, it must fit in 12 bits.
  - match: <vme>_sic_set_skc_bilinear_filter_enable
    summary: Gives a payload that checks skips with a bilinear filter in place of the 4-tap one; not for integer pixel
      resolution.
  - match: <vme>_sic_set_skc_forward_transform_enable
    summary: Gives a payload that also checks skips after a forward transform, against thresholds for its coefficients.
  - match: <vme>_sic_set_block_based_raw_skip_sad
    summary: Gives a payload that reports the worst 4x4 or 8x8 block's SAD as the raw skip SAD, in place of the sum.
  - match: <vme>_sic_configure_skc
    summary: Gives a payload that checks how well the given motion vectors predict the macroblock, with no search.
  - match: <vme>_sic_configure_ipe
    summary: Gives a payload that estimates the best intra prediction from the edge pixels of the neighbours, for chroma
      too if its edges are given.

  # Results.
  - match: <vme>_<inter>_get_motion_vectors
    summary: Gives each work-item the packed forward and backward motion vectors of one block; the shapes tell which are
      valid.
  - match: <vme>_<any>_get_inter_distortions
    summary: Gives each work-item the distortion that goes with its block's motion vectors.
  - match: <vme>_<inter>_get_best_inter_distortion
    summary: Gives the least inter distortion that was found for the whole macroblock.
  - match: <vme>_<inter>_get_inter_major_shape
    summary: Tells how the macroblock was partitioned, as 16x16, 16x8, 8x16 or 8x8.
  - match: <vme>_<inter>_get_inter_minor_shapes
    summary: Tells how each of the four 8x8 blocks was partitioned further, in two bits each.
  - match: <vme>_<inter>_get_inter_directions
    summary: Tells whether each major partition is predicted forward, backward or both ways, in two bits each.
  - match: <vme>_<inter>_get_inter_motion_vector_count
    summary: Tells how many motion vectors the chosen partitioning has.
  - match: <vme>_<inter>_get_inter_reference_ids
    summary: Tells which forward and backward reference image each major partition uses, in four bits each.
  - match: <vme>_<inter>_get_inter_reference_interlaced_field_polarities
    summary: Tells which field of its interlaced references each major partition uses, in one bit each.
  - match: <vme>_ime_get_border_reached
    summary: Gives a mask of the borders that the winning motion vectors reach, in the forward or the backward
      reference.
  - match: <vme>_ime_get_truncated_search_indication
    summary: Tells whether the limit on motion vectors kept the search from its least distortion.
  - match: <vme>_ime_get_unidirectional_early_search_termination
    summary: Tells whether a one-way search stopped early because it met its threshold.
  - match: <vme>_ime_get_weighting_pattern_minimum_motion_vector
    summary: Gives the 16x16 motion vector with the least weighted SAD; the weights must have been set before the
      search.
  - match: <vme>_ime_get_weighting_pattern_minimum_distortion
    summary: Gives the least 16x16 distortion under the SAD weights.
  - match: <vme>_sic_get_ipe_luma_shape
    summary: Tells which block size gave the best intra luma prediction.
  - match: <vme>_sic_get_best_ipe_luma_distortion
    summary: Gives the distortion of the best intra luma prediction.
  - match: <vme>_sic_get_best_ipe_chroma_distortion
    summary: Gives the distortion of the best intra prediction of the 8x8 chroma block.
  - match: <vme>_sic_get_packed_ipe_luma_modes
    summary: Gives the intra luma mode of each block in four bits; the luma shape tells how many blocks there are.
  - match: <vme>_sic_get_ipe_chroma_mode
    summary: Tells which intra mode best predicts the 8x8 chroma block.
  - match: <vme>_sic_get_packed_skc_luma_count_threshold
    summary: Counts, for each 8x8 block, the luma coefficients that exceeded their thresholds in a skip check with a
      transform.
  - match: <vme>_sic_get_packed_skc_luma_sum_threshold
    summary: Sums, for each 8x8 block, the luma coefficients that exceeded their thresholds in a skip check with a
      transform.
  - match: <vme>_sic_get_inter_raw_sads
    summary: Gives a skip check's SAD with no costs added, for the macroblock or, if so configured, its worst block.

  # Starting a phase.
  - match: <vme>_ime_initialize
    summary: Makes the payload of a whole-pixel search for the macroblock at src_coord; a reference window must be set
      next.
  - match: intel_sub_group_<avc_|>ime_ref_window_size
    summary: Gives the size in pixels of a search configuration's window; dual_ref is 0 for one reference, and 1 for
      two.
  - match: <vme>_ime_adjust_ref_offset
    summary: Moves a reference window's offset back within the image, if the window would lie wholly outside it.
  - match: <vme>_fme_initialize
    summary: Makes the payload that refines given motion vectors to a fraction of a pixel.
  - match: <vme>_bme_initialize
    summary: Makes the payload that refines given motion vectors by trying a weighted blend of both directions.
  - match: <vme>_sic_initialize
    summary: Makes the payload of a skip or intra check of the macroblock at src_coord; it must be configured for either
      or both.
  - match: <vme>_sic_get_motion_vector_mask
    summary: Builds the mask of motion vectors that a skip check needs, from its partition type and directions.

  # Running a phase, and converting to and from the common types.
  - match: <vme>_<stage>_evaluate_with_<refs>
    summary: Runs the <stage.work> that the payload describes against <refs.images>; <together>.
  - match: <vme>_ref_evaluate_with_multi_reference
    summary: Runs the refinement with its own reference images for each major partition, chosen by ID; <together>.
  - match: <vme>_sic_evaluate_with_multi_reference
    summary: Runs the skip and intra check with its own reference images for each major partition, chosen by ID;
      <together>.
  - match: <vme>_sic_evaluate_ipe
    summary: Runs an intra prediction estimate, which needs no reference image; <together>.
  - match: <vme>_<stage>_convert_to_mce_<part>
    summary: Turns the <part> of the <stage.work> into the common type that the mce functions take.
  - match: <vme>_mce_convert_to_<stage>_<part>
    summary: Turns a <part> of the common type back into that of the <stage.work>.

  # Streaming the best candidates from one search into the next.
  - match: <vme>_ime_evaluate_with_<refs>_streamout
    summary: Runs the integer search against <refs.images>, and also keeps the best candidates of each major shape;
      <together>.
  - match: <vme>_ime_evaluate_with_<refs>_streamin
    summary: Runs the integer search against <refs.images>, merging in an earlier search's candidates; <together>.
  - match: <vme>_ime_evaluate_with_<refs>_streaminout
    summary: Runs the integer search against <refs.images>, merging in an earlier search's candidates and keeping the
      best for the next; <together>.
  - match: <vme>_ime_get_<refs>_streamin
    summary: Takes the candidates that a search against <refs.images> kept, in the form that the next search accepts.
  - match: <vme>_ime_strip_<refs>_streamout
    summary: Drops the candidates that a search against <refs.images> kept, leaving an ordinary result.
  - match: <vme>_ime_get_streamout_major_shape_motion_vectors
    summary: Gives the motion vectors that were kept for one major shape, one to a work-item; the shape must be a
      constant.
  - match: <vme>_ime_get_streamout_major_shape_distortions
    summary: Gives the distortions that were kept for one major shape, one to a work-item; the shape must be a constant.
  - match: <vme>_ime_get_streamout_major_shape_reference_ids
    summary: Gives the reference IDs that were kept for one major shape, one to a work-item; the shape must be a
      constant.
