/* The first release's clients and data, against today's build. */
#include "support/project.h"

#define FIRST_RELEASE "\"$ROOT\"/tests/inputs/first-release"
#define OLD_DATA FIRST_RELEASE "/data/builtins.yaml " FIRST_RELEASE "/data/vendor/*.yaml"

Test(first_release, its_clients_build_against_todays_headers)
{
    must("for client in resolve overlay load; do gcc -Wall -Wextra -Werror -I\"$OUT/include\" -o "
         "$client " FIRST_RELEASE
         "/clients/$client.c \"$OUT/lib/libclbuiltins-load.a\" -lyaml || exit; done");
    cr_assert_str_eq(must("./resolve && ./overlay"), RESOLVE_PRINTS);
    cr_assert_str_eq(must("./load " FIRST_RELEASE "/overlay.yaml"), "4\n");
}

Test(first_release, its_clients_run_on_todays_shared_library_with_its_own_headers)
{
    must("builtin-gen --emit=def -o builtins.def " OLD_DATA);
    must("ln -s \"$OUT\"/shared/libclbuiltins.so.1.* libclbuiltins.so.1");
    must("for client in resolve overlay; do gcc -I. -I" FIRST_RELEASE
         "/include -o $client " FIRST_RELEASE
         "/clients/$client.c libclbuiltins.so.1 || exit; done");
    cr_assert_str_eq(must("export LD_LIBRARY_PATH=.; ./resolve && ./overlay"), RESOLVE_PRINTS);
}

Test(first_release, its_data_gives_every_output_and_a_header_that_compiles)
{
    must("for format in tables def header clang-inc image-types tests json markdown sources; do "
         "builtin-gen --emit=$format -o $format.out " OLD_DATA " || exit; done");
    write_file("k.cl", "kernel void k(read_only image2d_t i, global int4 *p) "
                       "{ *p = read_imagei(i, (int2)0); }\n");
    assert_has(must("clang-22 --target=spir64 -cl-std=CL2.0 -cl-no-stdinc -include header.out "
                    "-S -emit-llvm -o - k.cl"),
               "_Z11read_imagei14ocl_image2d_roDv2_i");
}
