# What Intel's motion estimation builtins are in SPIR-V.
# The ops of those that take images are in ../vendor/intel_motion_estimation.yaml.
format: 1

enumerations:
  instruction.op: {
    OpTypeAvcImePayloadINTEL: 5701, OpTypeAvcRefPayloadINTEL: 5702, OpTypeAvcSicPayloadINTEL: 5703,
    OpTypeAvcMcePayloadINTEL: 5704, OpTypeAvcMceResultINTEL: 5705, OpTypeAvcImeResultINTEL: 5706,
    OpTypeAvcImeResultSingleReferenceStreamoutINTEL: 5707, OpTypeAvcImeResultDualReferenceStreamoutINTEL: 5708,
    OpTypeAvcImeSingleReferenceStreaminINTEL: 5709, OpTypeAvcImeDualReferenceStreaminINTEL: 5710,
    OpTypeAvcRefResultINTEL: 5711, OpTypeAvcSicResultINTEL: 5712,
    OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: 5713,
    OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: 5714,
    OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL: 5715, OpSubgroupAvcMceSetInterShapePenaltyINTEL: 5716,
    OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: 5717, OpSubgroupAvcMceSetInterDirectionPenaltyINTEL: 5718,
    OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: 5719,
    OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: 5720,
    OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: 5721,
    OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: 5722,
    OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: 5723, OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL: 5724,
    OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: 5725,
    OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: 5726,
    OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: 5727, OpSubgroupAvcMceSetAcOnlyHaarINTEL: 5728,
    OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: 5729,
    OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: 5730,
    OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL: 5731,
    OpSubgroupAvcMceConvertToImePayloadINTEL: 5732, OpSubgroupAvcMceConvertToImeResultINTEL: 5733,
    OpSubgroupAvcMceConvertToRefPayloadINTEL: 5734, OpSubgroupAvcMceConvertToRefResultINTEL: 5735,
    OpSubgroupAvcMceConvertToSicPayloadINTEL: 5736, OpSubgroupAvcMceConvertToSicResultINTEL: 5737,
    OpSubgroupAvcMceGetMotionVectorsINTEL: 5738, OpSubgroupAvcMceGetInterDistortionsINTEL: 5739,
    OpSubgroupAvcMceGetBestInterDistortionsINTEL: 5740, OpSubgroupAvcMceGetInterMajorShapeINTEL: 5741,
    OpSubgroupAvcMceGetInterMinorShapeINTEL: 5742, OpSubgroupAvcMceGetInterDirectionsINTEL: 5743,
    OpSubgroupAvcMceGetInterMotionVectorCountINTEL: 5744, OpSubgroupAvcMceGetInterReferenceIdsINTEL: 5745,
    OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL: 5746, OpSubgroupAvcImeInitializeINTEL: 5747,
    OpSubgroupAvcImeSetSingleReferenceINTEL: 5748, OpSubgroupAvcImeSetDualReferenceINTEL: 5749,
    OpSubgroupAvcImeRefWindowSizeINTEL: 5750, OpSubgroupAvcImeAdjustRefOffsetINTEL: 5751,
    OpSubgroupAvcImeConvertToMcePayloadINTEL: 5752, OpSubgroupAvcImeSetMaxMotionVectorCountINTEL: 5753,
    OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL: 5754,
    OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: 5755, OpSubgroupAvcImeSetWeightedSadINTEL: 5756,
    OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL: 5757, OpSubgroupAvcImeEvaluateWithDualReferenceINTEL: 5758,
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: 5759,
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: 5760,
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: 5761,
    OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: 5762,
    OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: 5763,
    OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: 5764, OpSubgroupAvcImeConvertToMceResultINTEL: 5765,
    OpSubgroupAvcImeGetSingleReferenceStreaminINTEL: 5766, OpSubgroupAvcImeGetDualReferenceStreaminINTEL: 5767,
    OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL: 5768, OpSubgroupAvcImeStripDualReferenceStreamoutINTEL: 5769,
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: 5770,
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: 5771,
    OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: 5772,
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL: 5773,
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL: 5774,
    OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL: 5775,
    OpSubgroupAvcImeGetBorderReachedINTEL: 5776, OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL: 5777,
    OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: 5778,
    OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: 5779,
    OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: 5780, OpSubgroupAvcFmeInitializeINTEL: 5781,
    OpSubgroupAvcBmeInitializeINTEL: 5782, OpSubgroupAvcRefConvertToMcePayloadINTEL: 5783,
    OpSubgroupAvcRefSetBidirectionalMixDisableINTEL: 5784, OpSubgroupAvcRefSetBilinearFilterEnableINTEL: 5785,
    OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL: 5786, OpSubgroupAvcRefEvaluateWithDualReferenceINTEL: 5787,
    OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL: 5788,
    OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL: 5789, OpSubgroupAvcRefConvertToMceResultINTEL: 5790,
    OpSubgroupAvcSicInitializeINTEL: 5791, OpSubgroupAvcSicConfigureSkcINTEL: 5792,
    OpSubgroupAvcSicConfigureIpeLumaINTEL: 5793, OpSubgroupAvcSicConfigureIpeLumaChromaINTEL: 5794,
    OpSubgroupAvcSicGetMotionVectorMaskINTEL: 5795, OpSubgroupAvcSicConvertToMcePayloadINTEL: 5796,
    OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL: 5797, OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL: 5798,
    OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: 5799, OpSubgroupAvcSicSetBilinearFilterEnableINTEL: 5800,
    OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL: 5801, OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL: 5802,
    OpSubgroupAvcSicEvaluateIpeINTEL: 5803, OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL: 5804,
    OpSubgroupAvcSicEvaluateWithDualReferenceINTEL: 5805, OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL: 5806,
    OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL: 5807, OpSubgroupAvcSicConvertToMceResultINTEL: 5808,
    OpSubgroupAvcSicGetIpeLumaShapeINTEL: 5809, OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL: 5810,
    OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL: 5811, OpSubgroupAvcSicGetPackedIpeLumaModesINTEL: 5812,
    OpSubgroupAvcSicGetIpeChromaModeINTEL: 5813, OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: 5814,
    OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: 5815, OpSubgroupAvcSicGetInterRawSadsINTEL: 5816}
  instruction.capabilities: {
    SubgroupAvcMotionEstimationINTEL: 5696, SubgroupAvcMotionEstimationIntraINTEL: 5697,
    SubgroupAvcMotionEstimationChromaINTEL: 5698}

spirv:
  types:
    <avc>_<avc_phase>_payload_t: OpTypeAvc<avc_phase.spirv>PayloadINTEL
    <avc>_<avc_phase>_result_t: OpTypeAvc<avc_phase.spirv>ResultINTEL
    <avc>_ime_result_<avc_references>_streamout_t: OpTypeAvcImeResult<avc_references.spirv>StreamoutINTEL
    <avc>_ime_<avc_references>_streamin_t: OpTypeAvcIme<avc_references.spirv>StreaminINTEL

annotate:
- instruction: {capabilities: SubgroupAvcMotionEstimationINTEL, extensions: SPV_INTEL_device_side_avc_motion_estimation}
  match: [<avc>_*, intel_sub_group_ime_ref_window_size]
- instruction: {capabilities: SubgroupAvcMotionEstimationIntraINTEL}
  match:
  - <avc>_mce_get_default_<intra_luma_shape|intra_luma_mode|non_dc_luma_intra>_penalty
  - <avc>_sic_<set_intra_luma_mode_cost_function|get_ipe_luma_shape|get_best_ipe_luma_distortion|get_packed_*>
- instruction: {capabilities: SubgroupAvcMotionEstimationChromaINTEL}
  match:
  - <avc>_mce_get_default_intra_chroma_mode_base_penalty
  - <avc>_sic_<set_intra_chroma_mode_cost_function|get_ipe_chroma_mode>

- for:
    call:
    - [name,                                               op]
    - [mce_get_default_inter_base_multi_reference_penalty, MceGetDefaultInterBaseMultiReferencePenalty]
    - [mce_get_default_inter_shape_penalty,                MceGetDefaultInterShapePenalty]
    - [mce_get_default_inter_direction_penalty,            MceGetDefaultInterDirectionPenalty]
    - [mce_get_default_intra_luma_shape_penalty,           MceGetDefaultIntraLumaShapePenalty]
    - [mce_get_default_inter_motion_vector_cost_table,     MceGetDefaultInterMotionVectorCostTable]
    - [mce_get_default_high_penalty_cost_table,            MceGetDefaultHighPenaltyCostTable]
    - [mce_get_default_medium_penalty_cost_table,          MceGetDefaultMediumPenaltyCostTable]
    - [mce_get_default_low_penalty_cost_table,             MceGetDefaultLowPenaltyCostTable]
    - [mce_get_default_intra_luma_mode_penalty,            MceGetDefaultIntraLumaModePenalty]
    - [mce_get_default_non_dc_luma_intra_penalty,          MceGetDefaultNonDcLumaIntraPenalty]
    - [mce_get_default_intra_chroma_mode_base_penalty,     MceGetDefaultIntraChromaModeBasePenalty]
    - [ime_initialize,                                     ImeInitialize]
    - [ime_ref_window_size,                                ImeRefWindowSize]
    - [ime_adjust_ref_offset,                              ImeAdjustRefOffset]
    - [ime_set_max_motion_vector_count,                    ImeSetMaxMotionVectorCount]
    - [ime_set_unidirectional_mix_disable,                 ImeSetUnidirectionalMixDisable]
    - [ime_set_early_search_termination_threshold,         ImeSetEarlySearchTerminationThreshold]
    - [ime_set_weighted_sad,                               ImeSetWeightedSad]
    - [ime_get_border_reached,                             ImeGetBorderReached]
    - [ime_get_truncated_search_indication,                ImeGetTruncatedSearchIndication]
    - [ime_get_unidirectional_early_search_termination,    ImeGetUnidirectionalEarlySearchTermination]
    - [ime_get_weighting_pattern_minimum_motion_vector,    ImeGetWeightingPatternMinimumMotionVector]
    - [ime_get_weighting_pattern_minimum_distortion,       ImeGetWeightingPatternMinimumDistortion]
    - [fme_initialize,                                     FmeInitialize]
    - [bme_initialize,                                     BmeInitialize]
    - [ref_set_bidirectional_mix_disable,                  RefSetBidirectionalMixDisable]
    - [ref_set_bilinear_filter_enable,                     RefSetBilinearFilterEnable]
    - [sic_initialize,                                     SicInitialize]
    - [sic_configure_skc,                                  SicConfigureSkc]
    - [sic_get_motion_vector_mask,                         SicGetMotionVectorMask]
    - [sic_set_intra_luma_shape_penalty,                   SicSetIntraLumaShapePenalty]
    - [sic_set_intra_luma_mode_cost_function,              SicSetIntraLumaModeCostFunction]
    - [sic_set_intra_chroma_mode_cost_function,            SicSetIntraChromaModeCostFunction]
    - [sic_set_skc_bilinear_filter_enable,                 SicSetBilinearFilterEnable]
    - [sic_set_skc_forward_transform_enable,               SicSetSkcForwardTransformEnable]
    - [sic_set_block_based_raw_skip_sad,                   SicSetBlockBasedRawSkipSad]
    - [sic_get_ipe_luma_shape,                             SicGetIpeLumaShape]
    - [sic_get_best_ipe_luma_distortion,                   SicGetBestIpeLumaDistortion]
    - [sic_get_best_ipe_chroma_distortion,                 SicGetBestIpeChromaDistortion]
    - [sic_get_packed_ipe_luma_modes,                      SicGetPackedIpeLumaModes]
    - [sic_get_ipe_chroma_mode,                            SicGetIpeChromaMode]
    - [sic_get_packed_skc_luma_count_threshold,            SicGetPackedSkcLumaCountThreshold]
    - [sic_get_packed_skc_luma_sum_threshold,              SicGetPackedSkcLumaSumThreshold]
    - [sic_get_inter_raw_sads,                             SicGetInterRawSads]
  instruction: {op: OpSubgroupAvc<call.op>INTEL}
  match: <avc>_<call>
- {instruction: {op: OpSubgroupAvcImeRefWindowSizeINTEL}, match: intel_sub_group_ime_ref_window_size}
- for: {part: [[name, needs, params], [Luma, Intra, ""], [LumaChroma, Chroma, "_, _, _"]]}
  instruction: {op: OpSubgroupAvcSicConfigureIpe<part>INTEL, capabilities: SubgroupAvcMotionEstimation<part.needs>INTEL}
  match: <avc>_sic_configure_ipe(_, _, _, _, _, _, <part.params>, _, _)

# Only mce has these instructions, so another phase converts its payload or result, and back.
- for:
    call:
    - [name,                                            op,                                         phases]
    - [set_inter_base_multi_reference_penalty,          SetInterBaseMultiReferencePenalty,          [ime, ref, sic]]
    - [set_inter_shape_penalty,                         SetInterShapePenalty,                       [ime, ref, sic]]
    - [set_inter_direction_penalty,                     SetInterDirectionPenalty,                   [ime, ref, sic]]
    - [set_motion_vector_cost_function,                 SetMotionVectorCostFunction,                [ime, ref, sic]]
    - [set_ac_only_haar,                                SetAcOnlyHaar,                              [ime, ref, sic]]
    - [set_source_interlaced_field_polarity,            SetSourceInterlacedFieldPolarity,           [ime, ref, sic]]
    - [set_single_reference_interlaced_field_polarity,  SetSingleReferenceInterlacedFieldPolarity,  [ime, ref, sic]]
    - [set_dual_reference_interlaced_field_polarities,  SetDualReferenceInterlacedFieldPolarities,  [ime, ref, sic]]
    - [get_motion_vectors,                              GetMotionVectors,                           [ime, ref]]
    - [get_inter_distortions,                           GetInterDistortions,                        [ime, ref, sic]]
    - [get_best_inter_distortion,                       GetBestInterDistortions,                    [ime, ref]]
    - [get_inter_major_shape,                           GetInterMajorShape,                         [ime, ref]]
    - [get_inter_minor_shapes,                          GetInterMinorShape,                         [ime, ref]]
    - [get_inter_directions,                            GetInterDirections,                         [ime, ref]]
    - [get_inter_motion_vector_count,                   GetInterMotionVectorCount,                  [ime, ref]]
    - [get_inter_reference_ids,                         GetInterReferenceIds,                       [ime, ref]]
    - [get_inter_reference_interlaced_field_polarities, GetInterReferenceInterlacedFieldPolarities, [ime, ref]]
    phase: call.phases
  instruction: {op: OpSubgroupAvcMce<call.op>INTEL}
  match: [<avc>_mce_<call>, <avc>_<phase>_<call>]
- for:
    phase: [ime, ref, sic]
    setting:
    - [name,                                           operands]
    - [inter_base_multi_reference_penalty,             arg0 converted1]
    - [inter_shape_penalty,                            arg0 converted1]
    - [inter_direction_penalty,                        arg0 converted1]
    - [motion_vector_cost_function,                    arg0 arg1 arg2 converted3]
    - [ac_only_haar,                                   converted0]
    - [source_interlaced_field_polarity,               arg0 converted1]
    - [single_reference_interlaced_field_polarity,     arg0 converted1]
    - [dual_reference_interlaced_field_polarities,     arg0 arg1 converted2]
  instruction: {operands: <setting.operands>, result: other}
  match: <avc>_<phase>_set_<setting>
- instruction: {operands: converted0}
  match: [<avc>_<ime|ref>_get_<motion_vectors|best_inter_distortion|inter_*>(_), <avc>_sic_get_inter_distortions]
- instruction: {operands: arg0 arg1 converted2}
  match: <avc>_<ime|ref>_get_inter_reference_interlaced_field_polarities

- for: {phase: avc_phase, part: [[name, op], [payload, Payload], [result, Result]]}
  where: {phase: [ime, ref, sic]}
  match:
  - {instruction: {op: OpSubgroupAvc<phase.spirv>ConvertToMce<part.op>INTEL}, match: <avc>_<phase>_convert_to_mce_<part>}
  - {instruction: {op: OpSubgroupAvcMceConvertTo<phase.spirv><part.op>INTEL}, match: <avc>_mce_convert_to_<phase>_<part>}
- for:
    refs: avc_references
    reading: [[name, op], [motion_vectors, MotionVectors], [distortions, Distortions], [reference_ids, ReferenceIds]]
  match:
  - {instruction: {op: OpSubgroupAvcImeSet<refs.spirv>INTEL}, match: <avc>_ime_set_<refs>}
  - {instruction: {op: OpSubgroupAvcImeGet<refs.spirv>StreaminINTEL}, match: <avc>_ime_get_<refs>_streamin}
  - {instruction: {op: OpSubgroupAvcImeStrip<refs.spirv>StreamoutINTEL}, match: <avc>_ime_strip_<refs>_streamout}
  - instruction: {op: OpSubgroupAvcImeGetStreamout<refs.spirv>MajorShape<reading.op>INTEL}
    match: <avc>_ime_get_streamout_major_shape_<reading>(<avc>_ime_result_<refs>_streamout_t, ...)

# The sampler goes into each image, with OpVmeImageINTEL.
- for:
    call:
    - [name,                              operands]
    - ["image, _, _",                     sampled0 arg2]
    - ["_, image, sampler_t, _",          sampled0 sampled1 arg3]
    - ["_, image, sampler_t, _, _",       sampled0 sampled1 arg3 arg4]
    - ["_, _, image, sampler_t, _",       sampled0 sampled1 sampled2 arg4]
    - ["_, _, image, sampler_t, _, _",    sampled0 sampled1 sampled2 arg4 arg5]
    - ["_, uint, sampler_t, _",           sampled0 arg1 arg3]
    - ["_, uint, uchar, sampler_t, _",    sampled0 arg1 arg2 arg4]
  instruction: {operands: <call.operands>}
  match: <avc>_*_evaluate_*(<call>)
