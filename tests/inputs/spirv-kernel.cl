/* Calls whose SPIR-V takes more than one instruction, or that take any type. */
#pragma OPENCL EXTENSION cl_khr_subgroups : enable

kernel void pipes(read_only pipe int in, write_only pipe float4 out, global int *result)
{
    int packet;
    float4 wide = 0;
    read_pipe(in, &packet);
    const reserve_id_t id = work_group_reserve_write_pipe(out, 2);
    write_pipe(out, id, 1, &wide);
    work_group_commit_write_pipe(out, id);
    *result = packet + get_pipe_num_packets(out);
}

kernel void enqueue(global int *result)
{
    const size_t sizes[2] = {4, 4};
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_2D(sizes), ^{ *result = 1; });
    result[1] = get_kernel_work_group_size(^{ *result = 2; });
}

kernel void images(read_only image2d_array_t layers, read_only image3d_t cube, read_only image2d_depth_t depth,
                   global int4 *result, float4 x)
{
    result[0] = get_image_array_size(layers) + get_image_height(cube);
    result[1] = get_image_dim(cube);
    result[2] = read_imageui(cube, (int4)(0)).x + (int)read_imagef(depth, (int2)(0));
    printf("%d %f", get_work_dim(), x.x < x.y ? 1.0f : 2.0f);
}

int in_local(int *anywhere)
{
    return to_local(anywhere) != 0;
}
