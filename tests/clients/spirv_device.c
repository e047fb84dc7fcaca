/* Runs kernels on the first OpenCL device, and prints all the memory that they may have written.
 *
 *     spirv_device                      prints the device's extensions and features
 *     spirv_device PROGRAM INPUT RUN...
 *
 * PROGRAM ends in .cl, .spv or .bc. A RUN is `kernel:arguments:image type`, with a letter for each
 * argument: `b` is a buffer that holds INPUT, and `o` one of zeros; `f`, `i` and `u` are images
 * that hold INPUT as texels of those kinds; `n` and `l` are a nearest and a linear sampler. */
#define CL_TARGET_OPENCL_VERSION 300
#include "spirv_device.h"

#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 16, MAX_TEXT = 1 << 16 };

typedef struct {
    char *data;
    size_t size;
} bytes;

typedef struct {
    cl_device_id id;
    cl_context context;
    cl_command_queue queue;
    cl_program program;
    bytes input;
} device;

static void check(cl_int status, const char *what)
{
    if (status != CL_SUCCESS) {
        (void)fprintf(stderr, "spirv_device: %s: error %d\n", what, status);
        exit(EXIT_FAILURE);
    }
}

static bytes read_bytes(const char *path)
{
    FILE *file = fopen(path, "rb");
    check(!file || fseek(file, 0, SEEK_END) != 0, path);
    const long end = ftell(file);
    check(end < 0, path);
    const size_t size = (size_t)end;
    const bytes read = {calloc(size + 1, 1), size};
    check(!read.data || fseek(file, 0, SEEK_SET) != 0 || fread(read.data, 1, size, file) != size,
          path);
    check(fclose(file), path);
    return read;
}

static void print_flags(cl_device_id id)
{
    static char extensions[MAX_TEXT];
    static cl_name_version features[MAX_TEXT / sizeof(cl_name_version)];
    size_t size = 0;
    check(clGetDeviceInfo(id, CL_DEVICE_EXTENSIONS, sizeof extensions, extensions, NULL),
          "extensions");
    check(clGetDeviceInfo(id, CL_DEVICE_OPENCL_C_FEATURES, sizeof features, features, &size),
          "features");
    printf("%s", extensions);
    for (size_t index = 0; index < size / sizeof *features; index++)
        printf(" %s", features[index].name);
}

static void build(device *self, const char *path)
{
    static char log[MAX_TEXT];
    const bytes code = read_bytes(path);
    const char *options = "";
    cl_int status = 0;
    if (strstr(path, ".spv")) {
        self->program = clCreateProgramWithIL(self->context, code.data, code.size, &status);
    } else if (strstr(path, ".bc")) {
        const unsigned char *binary = (const unsigned char *)code.data;
        self->program = clCreateProgramWithBinary(self->context, 1, &self->id, &code.size, &binary,
                                                  NULL, &status);
        options = "-x spir -spir-std=1.2";
    } else {
        const char *source = code.data;
        self->program = clCreateProgramWithSource(self->context, 1, &source, NULL, &status);
        options = "-cl-std=CL3.0 -w";
    }
    check(status, path);
    status = clBuildProgram(self->program, 1, &self->id, options, NULL, NULL);
    clGetProgramBuildInfo(self->program, self->id, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
    check(status, log);
    free(code.data);
}

static cl_mem make_buffer(const device *self, void *content, size_t size)
{
    cl_int status = 0;
    cl_mem made = clCreateBuffer(self->context, CL_MEM_COPY_HOST_PTR, size, content, &status);
    check(status, "a buffer");
    return made;
}

/* `region` gets the image's extent. */
static cl_mem make_image(const device *self, const char *type, char texels, size_t region[3])
{
    static const struct {
        const char *name;
        cl_mem_object_type type;
        size_t rows, slices;
    } kinds[] = {{"image1d_t", CL_MEM_OBJECT_IMAGE1D, 1, 1},
                 {"image1d_buffer_t", CL_MEM_OBJECT_IMAGE1D_BUFFER, 1, 1},
                 {"image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY, IMAGE_ROWS, 1},
                 {"image2d_t", CL_MEM_OBJECT_IMAGE2D, IMAGE_ROWS, 1},
                 {"image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY, IMAGE_ROWS, IMAGE_SLICES},
                 {"image3d_t", CL_MEM_OBJECT_IMAGE3D, IMAGE_ROWS, IMAGE_SLICES}};
    size_t kind = 0;
    while (strcmp(kinds[kind].name, type) != 0)
        check(++kind == sizeof kinds / sizeof *kinds, type);
    region[0] = WORK_ITEMS;
    region[1] = kinds[kind].rows;
    region[2] = kinds[kind].slices;
    cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    if (texels != 'f')
        format.image_channel_data_type = texels == 'i' ? CL_SIGNED_INT8 : CL_UNSIGNED_INT8;
    cl_image_desc shape = {kinds[kind].type, region[0], region[1], region[2],
                           .image_array_size = region[2] > 1 ? region[2] : region[1]};
    const bool is_buffer = shape.image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER;
    shape.buffer = is_buffer ? make_buffer(self, self->input.data, IMAGE_BYTES) : NULL;
    cl_int status = 0;
    cl_mem made = clCreateImage(self->context, is_buffer ? 0 : CL_MEM_COPY_HOST_PTR, &format,
                                &shape, is_buffer ? NULL : self->input.data, &status);
    check(status, type);
    return made;
}

static void set_sampler(const device *self, cl_kernel kernel, cl_uint index, bool is_linear)
{
    const cl_sampler_properties properties[] = {CL_SAMPLER_NORMALIZED_COORDS,
                                                is_linear,
                                                CL_SAMPLER_ADDRESSING_MODE,
                                                is_linear ? CL_ADDRESS_REPEAT
                                                          : CL_ADDRESS_CLAMP_TO_EDGE,
                                                CL_SAMPLER_FILTER_MODE,
                                                is_linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST,
                                                0};
    cl_int status = 0;
    cl_sampler sampler = clCreateSamplerWithProperties(self->context, properties, &status);
    check(status || clSetKernelArg(kernel, index, sizeof(cl_sampler), (void *)&sampler),
          "a sampler");
}

/* A kernel with an output buffer has WORK_ITEMS, in three dimensions and off the origin. Any other
 * has one for each texel. */
static void enqueue(const device *self, cl_kernel kernel, bool has_output, const size_t region[3])
{
    static const size_t offset[] = {1, 2, 3};
    static const size_t global[] = {8, 4, 2};
    static const size_t local[] = {4, 2, 2};
    check(has_output
              ? clEnqueueNDRangeKernel(self->queue, kernel, 3, offset, global, local, 0, NULL, NULL)
              : clEnqueueNDRangeKernel(self->queue, kernel, 2, NULL, region, NULL, 0, NULL, NULL),
          "the run");
}

static void run(const device *self, char *plan)
{
    static char output[OUTPUT_BYTES];
    static const size_t origin[3];
    const char *name = strtok(plan, ":");
    const char *letters = strtok(NULL, ":");
    const char *image = strtok(NULL, ":");
    cl_int status = 0;
    cl_kernel kernel = clCreateKernel(self->program, name, &status);
    check(status, name);
    cl_mem memory[MAX_ARGUMENTS] = {NULL};
    size_t region[3] = {0};
    memset(output, 0, sizeof output);
    for (cl_uint index = 0; letters[index] != '\0'; index++) {
        const char letter = letters[index];
        if (letter == 'n' || letter == 'l') {
            set_sampler(self, kernel, index, letter == 'l');
            continue;
        }
        if (letter == 'b')
            memory[index] = make_buffer(self, self->input.data, self->input.size);
        else if (letter == 'o')
            memory[index] = make_buffer(self, output, sizeof output);
        else
            memory[index] = make_image(self, image, letter, region);
        check(clSetKernelArg(kernel, index, sizeof(cl_mem), (void *)&memory[index]), name);
    }
    enqueue(self, kernel, strchr(letters, 'o'), region);
    for (size_t index = 0; letters[index] != '\0'; index++) {
        if (!strchr("ofiu", letters[index]))
            continue;
        const size_t size = letters[index] == 'o' ? OUTPUT_BYTES : IMAGE_BYTES;
        memset(output, 0, size);
        status = letters[index] == 'o'
                     ? clEnqueueReadBuffer(self->queue, memory[index], CL_TRUE, 0, size, output, 0,
                                           NULL, NULL)
                     : clEnqueueReadImage(self->queue, memory[index], CL_TRUE, origin, region, 0, 0,
                                          output, 0, NULL, NULL);
        check(status || fwrite(output, 1, size, stdout) != size, "the output");
    }
}

int main(int argc, char **argv)
{
    static device self;
    cl_platform_id platform = NULL;
    check(clGetPlatformIDs(1, &platform, NULL), "no platform");
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &self.id, NULL), "no device");
    if (argc < 3) {
        print_flags(self.id);
        return EXIT_SUCCESS;
    }
    cl_int status = 0;
    self.context = clCreateContext(NULL, 1, &self.id, NULL, NULL, &status);
    check(status, "a context");
    self.queue = clCreateCommandQueueWithProperties(self.context, self.id, NULL, &status);
    check(status, "a queue");
    self.input = read_bytes(argv[2]);
    build(&self, argv[1]);
    for (int index = 3; index < argc; index++)
        run(&self, argv[index]);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
