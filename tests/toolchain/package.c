/* Installing, and using what was installed. */
#include "support/project.h"

#include "clbuiltins.h"

#define CLIENT "\"$ROOT/tests/inputs/client\""

/* All that docs/install.md asks for, so there is no git and no Clang. */
#define BUILD_TOOLS                                                                                \
    "make sh find gcc as ld ar objcopy gperf awk sed cat chmod cp install ln mkdir mv od rm "      \
    "rmdir tar "                                                                                   \
    "gzip"

/* Runs make on the build under test, which it takes as up to date. */
static void make_built(const char *arguments)
{
    must("make -s -C \"$ROOT\" OUT=\"$OUT\" GENERATED=\"$PWD\" -o all %s", arguments);
}

static void check_resolve(const char *command)
{
    cr_assert_str_eq(must("%s", command), RESOLVE_PRINTS);
}

/* pkg-config escapes the spaces of a path for a shell to read again. */
static void compile_by_pkg_config(const char *prefix, const char *source, const char *query,
                                  const char *flags)
{
    must("export PKG_CONFIG_PATH=\"$PWD/%s/lib/pkgconfig\" && flags=$(pkg-config --cflags --libs "
         "%s) && "
         "eval \"gcc %s %s $flags\"",
         prefix, query, source, flags);
}

static void build_by_cmake(const char *prefix, const char *options, const char *targets)
{
    must("cp -R " CLIENT " client && cp " RESOLVE_C " client && cp " ACME_YAML
         " 'client/acme overlay.yaml' && "
         "cmake -S client -B 'client build' -DCMAKE_PREFIX_PATH=\"$PWD/%s\" %s && "
         "cmake --build 'client build' -j2 --target %s",
         prefix, options, targets);
}

static void install_and_remove_source(void)
{
    must("mkdir tools && for tool in " BUILD_TOOLS
         "; do ln -s \"$(command -v $tool)\" tools; done");
    const outcome done = run("PATH=\"$PWD/tools\" make -s -j2 -C source CC=gcc CFLAGS=-O0 "
                             "PREFIX=\"$PWD/prefix\" install vendor dist");
    cr_assert(done.status == 0 && *done.err == '\0', "%s", done.err);
    must("cp source/examples/resolve.c source/out/single/clbuiltins.h source/out/*.tar.gz . && "
         "rm -rf source && mkdir single && mv clbuiltins.h single");
}

static void check_installation(void)
{
    assert_has(must("prefix/bin/builtin-query read_imagei"), "int4 read_imagei(");
    compile_by_pkg_config("prefix", "resolve.c", "clbuiltins", "");
    check_resolve("./a.out");
    assert_has(must("readelf -d a.out"), "[libclbuiltins.so.1]");
    compile_by_pkg_config("prefix", "resolve.c", "--static clbuiltins", "-static");
    check_resolve("./a.out");
    build_by_cmake("prefix", "-DLANGUAGE=C", "static");
    check_resolve("'client build/static'");
    check_resolve("gcc -Isingle -DCLB_IMPLEMENTATION resolve.c && ./a.out");
    write_file("kernel.cl", "float f(float x) { return sin(x); }\n");
    must("clang-22 --target=spir64 -cl-no-stdinc -include prefix/share/clbuiltins/opencl-c.h "
         "-fsyntax-only kernel.cl && clang-22 --target=spir64 -nostdinc -cl-no-stdinc "
         "-I prefix/share/clbuiltins/base -include prefix/share/clbuiltins/opencl-c.h "
         "-fsyntax-only kernel.cl");
}

Test(package, installs_from_the_tarball_which_packs_itself_again)
{
    must(UNPACK_SOURCE " && touch source/Makefile && chmod g+w source/Makefile");
    install_and_remove_source();
    check_installation();
    must("cmp packed/clbuiltins-" CLB_VERSION ".tar.gz clbuiltins-" CLB_VERSION ".tar.gz");
}

/* The client's own project finds the package. Here FetchContent answers that call instead. */
Test(package, fetch_content_builds_the_repository_from_its_git_url)
{
    must(
        "unset GIT_DIR GIT_INDEX_FILE && export GIT_CONFIG_GLOBAL=absent && git init -q -b main "
        "origin && "
        "git -C origin --work-tree=\"$ROOT\" add -A && "
        "git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm 'The tree'");
    build_by_cmake(
        "absent", "-G Ninja -DLANGUAGE=CXX -DCMAKE_C_FLAGS=-O0 -DREPOSITORY=\"file://$PWD/origin\"",
        "static load overlay");
    check_resolve("'client build/static'");
    cr_assert_str_eq(must("'client build/load' " ACME_YAML), "1\n");
    cr_assert_str_eq(must("'client build/overlay'"), "acme_gather\n");
    assert_lacks(must("cmake --build 'client build' --target static"), "Linking");
}

Test(package, the_debian_package_answers_generates_and_serves_pkg_config)
{
    must("mkdir built && cp -R -P \"$OUT\"/{bin,lib,shared,include,opencl,reference.html} built && "
         "make -s -C \"$ROOT\" OUT=\"$PWD/built\" -o all deb && "
         "mv built/clbuiltins_" CLB_VERSION
         "_*.deb it.deb && rm -r built && dpkg-deb -x it.deb root");
    assert_has(must("dpkg-deb -f it.deb Depends"), "libyaml-0-2");
    cr_assert_str_eq(must("dpkg-deb -c it.deb | awk '{ print $2 }' | sort -u"), "root/root\n");
    must("dpkg-deb --ctrl-tarfile it.deb | tar -xO ./md5sums | (cd root && md5sum -c --quiet)");
    assert_has(must("root/usr/bin/builtin-query read_imagei"), "int4 read_imagei(");
    must("export PKG_CONFIG_PATH=root/usr/lib/pkgconfig LD_LIBRARY_PATH=root/usr/lib && "
         "ask() { pkg-config --define-prefix \"$@\" 'clbuiltins >= " CLB_VERSION "'; } && "
         "$(ask --variable=builtin_gen) --emit=tables -o tables.c $(ask "
         "--variable=pkgdatadir)/builtins.yaml " ACME_YAML " && "
         "gcc " RESOLVE_C " $(ask --cflags --libs) -o resolve && ./resolve >printed && "
         "gcc -DCLB_NO_NOTES " RESOLVE_C " tables.c $(ask --cflags --libs) -static -o own");
    cr_assert_str_eq(read_file("printed"), RESOLVE_PRINTS);
    check_resolve("./own");
}

#define STAGED "DESTDIR=\"$PWD/a stage\" PREFIX=\"/opt/it's #1\" LIBDIR='$(PREFIX)/lib 64'"

Test(package, stages_every_part_under_destdir_for_all_to_read)
{
    must("umask 077 && make -s -C \"$ROOT\" OUT=\"$OUT\" -o all install " STAGED);
    must("cd \"a stage/opt/it's #1\" && ls bin/builtin-gen bin/builtin-query include/clbuiltins.h "
         "share/doc/clbuiltins/reference.html "
         "share/man/man1/builtin-gen.1 share/man/man1/builtin-query.1 && diff -r \"$OUT/include\" "
         "include && "
         "diff -r -x opencl-c.h -x base \"$ROOT/data\" share/clbuiltins && cd 'lib 64' && ls -L "
         "libclbuiltins.a "
         "libclbuiltins.so "
         "libclbuiltins.so.1 libclbuiltins-load.a cmake/clbuiltins/clbuiltinsConfig.cmake");
    cr_assert_str_eq(must("find 'a stage' ! -perm -444 -o -type d ! -perm -555"), "");
    cr_assert_eq(run("grep -r 'a stage' 'a stage'").status, 1);
    assert_has(
        must("eval printf '[%%s]' $(PKG_CONFIG_PATH=\"a stage/opt/it's #1/lib 64/pkgconfig\" "
             "pkg-config --libs-only-L clbuiltins)"),
        "[-L/opt/it's #1/lib 64]");
}

Test(package, uninstall_leaves_nothing_of_ours)
{
    make_built("install OVERLAYS=tests/inputs/acme.yaml " STAGED);
    make_built("uninstall " STAGED);
    cr_assert_str_eq(must("find 'a stage' -mindepth 1 '(' ! -type d -o -name '*clbuiltins*' ')'"),
                     "");
    make_built("uninstall " STAGED);
}

Test(package, uninstall_spares_the_files_of_others)
{
    make_built("install PREFIX=\"$PWD/prefix\"");
    write_file("prefix/share/clbuiltins/vendor/mine.yaml", "");
    make_built("uninstall PREFIX=\"$PWD/prefix\"");
    cr_assert_str_eq(must("find prefix ! -type d"), "prefix/share/clbuiltins/vendor/mine.yaml\n");
}

Test(package, a_prefix_may_be_relative_or_start_at_home)
{
    make_built("install DESTDIR=\"$PWD/stage\" PREFIX=here");
    assert_has(must("cat \"stage$ROOT/here/lib/pkgconfig/clbuiltins.pc\""), "prefix=/");
    make_built("install DESTDIR=\"$PWD/stage\" HOME=/home/me 'PREFIX=~/.local'");
    assert_has(read_file("stage/home/me/.local/lib/pkgconfig/clbuiltins.pc"),
               "prefix=/home/me/.local\n");
}

Test(package, pkg_config_gives_no_run_path_under_usr)
{
    make_built("install DESTDIR=\"$PWD/stage\" PREFIX=/usr");
    const char *flags =
        must("PKG_CONFIG_PATH=stage/usr/lib/pkgconfig pkg-config --libs clbuiltins");
    assert_has(flags, "-lclbuiltins");
    assert_lacks(flags, "rpath");
}

Test(package, pkg_config_links_the_loader_alone_or_with_the_library)
{
    make_built("install PREFIX=\"$PWD/a prefix\"");
    must("cp " CLIENT "/load.c .");
    static const char *const queries[] = {"clbuiltins-load", "clbuiltins clbuiltins-load",
                                          "clbuiltins-load clbuiltins"};
    for (size_t index = 0; index < sizeof queries / sizeof *queries; index++) {
        compile_by_pkg_config("a prefix", "load.c", queries[index], "");
        cr_assert_str_eq(must("./a.out " ACME_YAML), "1\n");
    }
}

static void check_cmake_client(const char *options)
{
    make_built("install PREFIX=\"$PWD/first\"");
    must("mv first 'moved prefix'");
    build_by_cmake("moved prefix", options, "all");
    check_resolve("'client build/static'");
    check_resolve("'client build/shared'");
    cr_assert_str_eq(must("'client build/load' " ACME_YAML), "1\n");
    cr_assert_str_eq(must("'client build/overlay'"), "acme_gather\n");
    cr_assert_str_eq(must("'client build/indirect'"), "acme_gather\n");

    cr_assert_str_eq(must("'client build/beside'"), "acme_gather 1 0\ndsp_clip 0 1\n");

    assert_lacks(must("cmake --build 'client build'"), "Generating");
    must("sed -i s/acme_gather/acme_scatter/ 'client/acme overlay.yaml' && cmake --build 'client "
         "build' -j2");
    cr_assert_str_eq(must("'client build/overlay' && 'client build/indirect'"),
                     "acme_scatter\nacme_scatter\n");

    /* A change to a file that the overlay includes counts too. */
    must("mv 'client/acme overlay.yaml' 'client/its part.yaml'");
    write_file("client/acme overlay.yaml", "format: 1\ninclude: [its part.yaml]\n");
    must("cmake --build 'client build' --target overlay && "
         "sed -i s/acme_scatter/acme_spread/ 'client/its part.yaml' && "
         "cmake --build 'client build' --target overlay");
    cr_assert_str_eq(must("'client build/overlay'"), "acme_spread\n");
}

Test(package, a_moved_cmake_package_serves_c_with_make)
{
    check_cmake_client("-DLANGUAGE=C -G 'Unix Makefiles'");
}

Test(package, a_moved_cmake_package_serves_cpp_with_ninja)
{
    check_cmake_client("-DLANGUAGE=CXX -G Ninja");
}

static outcome find_package(const char *request)
{
    write_file("CMakeLists.txt",
               text("cmake_minimum_required(VERSION 3.19)\nproject(probe NONE)\n"
                    "find_package(clbuiltins %s REQUIRED)\nmessage(\"${clbuiltins_DATA}\")\n",
                    request));
    return run("cmake -S . -B probe -DCMAKE_PREFIX_PATH=\"$PWD/prefix\"");
}

Test(package, cmake_accepts_only_a_version_that_it_serves)
{
    make_built("install PREFIX=\"$PWD/prefix\"");
    cr_assert_eq(find_package(CLB_VERSION " EXACT").status, 0);
    cr_assert_eq(find_package("1...<99").status, 0);
    assert_has(find_package("99").err, "not accepted");
    assert_has(find_package("0.1...<" CLB_VERSION).err, "not accepted");
}

Test(package, overlays_are_installed_in_order_with_their_parts_and_replaced_by_the_next_install)
{
    must("mkdir -p mine/a mine/b mine/parts");
    write_file("mine/a/same.yaml", "format: 1\ninclude: ['../parts/a #part.yaml']\n");
    write_file("mine/parts/a #part.yaml", "format: 1\nflags: [cl_acme]\n");
    write_file("mine/b/same.yaml",
               "format: 1\nbuiltins: [{requires: cl_acme, declare: int acme_one(int)}]\n");
    make_built("install PREFIX=\"$PWD/prefix\" "
               "OVERLAYS=\"$PWD/mine/a/same.yaml $PWD/mine/b/same.yaml\"");
    write_file("listed", find_package("").err);
    assert_has(must("rm -r mine && builtin-gen --emit=def $(tr ';' ' ' <listed)"), "(acme_one)");
    make_built("install PREFIX=\"$PWD/prefix\"");
    write_file("listed", find_package("").err);
    must("cat " LIBRARY_YAML " >library && cat $(tr ';' ' ' <listed) | cmp - library");
}

#define COMPILED_IN "prefix/share/clbuiltins/compiled-in/"

Test(package, no_install_or_uninstall_loses_a_file_in_the_folder_of_overlays)
{
    static const char declares[] = "format: 1\nbuiltins: int acme_%s(int)\n";
    static const char with_three[] =
        "install PREFIX=\"$PWD/prefix\" OVERLAYS=\"$(echo $PWD/?.yaml)\"";
    must("mkdir -p " COMPILED_IN "sub");
    write_file(COMPILED_IN "sub/own.yaml", text(declares, "own"));
    write_file(COMPILED_IN "a.yaml", text(declares, "first"));
    make_built("install PREFIX=\"$PWD/prefix\" OVERLAYS=\"$PWD/" COMPILED_IN "sub/own.yaml\"");
    cr_assert_str_eq(read_file(COMPILED_IN "order"), "sub/own.yaml\n");

    write_file("a.yaml", text(declares, "a"));
    write_file("b.yaml", text(declares, "b"));
    write_file("c.yaml", text(declares, "c"));
    make_built(with_three);
    write_file("c.yaml", text(declares, "newer"));
    make_built(with_three);
    assert_has(read_file(COMPILED_IN "c.yaml"), "acme_newer");
    write_file(COMPILED_IN "b.yaml", text(declares, "edited"));
    make_built("uninstall PREFIX=\"$PWD/prefix\"");
    cr_assert_str_eq(must("cd " COMPILED_IN " && grep -r -o 'acme_[a-z]*' . | sort"),
                     "./a.yaml.old1:acme_first\n./b.yaml:acme_edited\n./sub/own.yaml:acme_own\n");
}

Test(package, an_overlay_under_data_is_installed_with_what_it_includes)
{
    must(UNPACK_SOURCE " && mkdir -p source/data/acme/deep && ln -s \"$OUT\" source/built");
    write_file("source/data/acme/top.yaml", "format: 1\ninclude: deep/more.yaml\n");
    write_file("source/data/acme/deep/more.yaml", "format: 1\nbuiltins: int acme_more(int)\n");
    must("make -s -C source OUT=built GENERATED=\"$PWD\" -o all install PREFIX=\"$PWD/prefix\" "
         "OVERLAYS=data/acme/top.yaml");
    assert_has(must("cd " COMPILED_IN " && builtin-gen --emit=def ../builtins.yaml $(cat order)"),
               "(acme_more)");
}

static void check_manual(const char *program)
{
    const outcome page = run("MANWIDTH=1000 man --warnings -l \"$ROOT/docs/man/%s.1\"", program);
    cr_assert(page.status == 0 && *page.err == '\0', "%s", page.err);
    write_file("page", page.out);
    write_file("help", must("%s --help", program));
    const char *const options =
        "grep -Eo -e '(^|[ ,[])--?[A-Za-z][-a-z]*' %s | tr -d ' ,[' | sort -u";
    assert_has(must(options, "help"), "--version\n");
    write_file("documented", must(options, "page"));
    write_file("offered", must(options, "help"));
    cr_assert_str_eq(must("comm -23 offered documented"), "");
}

Test(package, the_man_pages_have_every_option_of_help)
{
    check_manual("builtin-query");
    check_manual("builtin-gen");
    char *formats =
        text("%s", must("sed -n '/^Formats:/,/^$/s/^  \\([a-z][-a-z]*\\).*/\\1/p' help"));
    assert_has(formats, "tables\n");
    for (const char *format; (format = next_line(&formats));)
        must("grep -Eq '^ +%s( |$)' page", format);
}
