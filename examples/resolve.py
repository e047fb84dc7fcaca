"""Prints the symbol of a call: resolve.py libclbuiltins.so.1 clamp float4 float float"""
import ctypes as c
import sys


class Overload(c.Structure):  # C passes this one by value, so ctypes must know its members.
    _fields_ = [("name", c.c_uint32), ("opaque", c.c_uint32)]


def text(string: str) -> tuple[bytes, c.c_size_t]:
    return string.encode(), c.c_size_t(len(string.encode()))


def allocate(struct: str, count: int) -> c.Array[c.c_char]:
    size = count * clb.clb_struct_size(*text(struct))
    alignment = clb.clb_struct_alignment(*text(struct))
    room = c.create_string_buffer(size + alignment)
    return (c.c_char * size).from_buffer(room, -c.addressof(room) % alignment)


library, name, *types = sys.argv[1:]
clb = c.CDLL(library)
clb.clb_builtins.restype = c.c_void_p
clb.clb_default_target.restype = c.c_uint16
clb.clb_struct_size.restype = clb.clb_struct_alignment.restype = c.c_size_t
tables = c.c_void_p(clb.clb_builtins())
profile, args = allocate("clb_profile", 1), allocate("clb_arg", len(types))
clb.clb_profile_init(profile, tables, 300, clb.clb_default_target(tables))
for index, spelled in enumerate(types):
    arg = c.byref(args, index * len(args) // len(types))  # A clb_arg starts with its type.
    if clb.clb_type_parse(tables, *text(spelled), arg, None) != 0:
        sys.exit(f"'{spelled}' is not a type")
overload, symbol = Overload(), c.create_string_buffer(1024)
if clb.clb_resolve(profile, *text(name), args, c.c_size_t(len(types)), c.byref(overload)) != 0:
    sys.exit(f"no one overload of {name} takes these arguments")
clb.clb_mangle(profile, overload, symbol, c.c_size_t(len(symbol)))
print(symbol.value.decode())
