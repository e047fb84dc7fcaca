/* The C++ by which OpenCLBuiltins.inc names types and turns them into Clang's QualTypes. */
#ifndef CLANG_CLANG_INC_TYPES_H
#define CLANG_CLANG_INC_TYPES_H

#include "load/model/model.h"

/* Whether Clang has a type, or the types behind it. */
bool clang_has_base(const model *model, uint16_t index);

/* OpenCLTypeID, OpenCLAccessQual and OpenCLTypeStruct. */
void put_type_declarations(const model *model, buffer *out);

/* One row of TypeTable. */
void put_type_row(const model *model, buffer *out, clb_type type);

/* OCL2Qual, and the declarations of the two look-ups that its user defines. */
void put_type_conversion(const model *model, buffer *out);

#endif
