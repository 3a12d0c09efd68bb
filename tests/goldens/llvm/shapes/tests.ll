%temper_type = type { ptr, i64, i64, ptr, ptr, ptr, ptr }
%temper_string = type { i64, ptr, i32, i32, ptr }
%shapes_Rectangle = type { i64, ptr, double, double }
%shapes_Census = type { i64, ptr, i32 }
%shapes_AreasClosure = type { i64, ptr }
%shapes_TestClosure = type { i64, ptr, double }
%shapes_TestClosure2 = type { i64, ptr, double }
%shapes_TestClosure3 = type { i64, ptr }

@.bytes.1 = private unnamed_addr constant [6 x i8] c"Shape\00"
@.bytes.2 = private unnamed_addr constant [10 x i8] c"Rectangle\00"
@.bytes.3 = private unnamed_addr constant [7 x i8] c"Census\00"
@.bytes.4 = private unnamed_addr constant [13 x i8] c"AreasClosure\00"
@.bytes.5 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.6 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.7 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.8 = private unnamed_addr constant [17 x i8] c"a shape of area \00"
@.bytes.9 = private unnamed_addr constant [2 x i8] c"x\00"
@.bytes.10 = private unnamed_addr constant [23 x i8] c"expected found[0] == (\00"
@.bytes.11 = private unnamed_addr constant [8 x i8] c") not (\00"
@.bytes.12 = private unnamed_addr constant [2 x i8] c")\00"
@.bytes.13 = private unnamed_addr constant [23 x i8] c"expected found[1] == (\00"
@.bytes.14 = private unnamed_addr constant [4 x i8] c"3x4\00"
@.bytes.15 = private unnamed_addr constant [5 x i8] c"wide\00"
@.bytes.16 = private unnamed_addr constant [51 x i8] c"shapes_test_a_size_that_cannot_be_read_has_no_area\00"

@shapes_Shape_type = constant %temper_type { ptr @.bytes.1, i64 0, i64 0, ptr null, ptr null, ptr null, ptr null }
@shapes_Rectangle_type.methods.0 = private constant [2 x ptr] [ptr @shapes_Rectangle_as_shape_area, ptr @shapes_Rectangle_as_shape_describe]
@shapes_Rectangle_type.interfaces = private constant [4 x ptr] [ptr @shapes_Shape_type, ptr @shapes_Rectangle_type.methods.0, ptr null, ptr null]
@shapes_Rectangle_type = constant %temper_type { ptr @.bytes.2, i64 ptrtoint (ptr getelementptr (%shapes_Rectangle, ptr null, i32 1) to i64), i64 0, ptr @shapes_Rectangle_type.interfaces, ptr null, ptr null, ptr null }
@shapes_Census_type = constant %temper_type { ptr @.bytes.3, i64 ptrtoint (ptr getelementptr (%shapes_Census, ptr null, i32 1) to i64), i64 0, ptr null, ptr null, ptr null, ptr null }
@shapes_AreasClosure_type = internal constant %temper_type { ptr @.bytes.4, i64 ptrtoint (ptr getelementptr (%shapes_AreasClosure, ptr null, i32 1) to i64), i64 0, ptr null, ptr @shapes_AreasClosure_call, ptr null, ptr null }
@shapes_AreasClosure_only_one = internal global { i64, ptr } { i64 0, ptr @shapes_AreasClosure_type }
@shapes_TestClosure_type = internal constant %temper_type { ptr @.bytes.5, i64 ptrtoint (ptr getelementptr (%shapes_TestClosure, ptr null, i32 1) to i64), i64 0, ptr null, ptr @shapes_TestClosure_call, ptr null, ptr null }
@shapes_TestClosure2_type = internal constant %temper_type { ptr @.bytes.6, i64 ptrtoint (ptr getelementptr (%shapes_TestClosure2, ptr null, i32 1) to i64), i64 0, ptr null, ptr @shapes_TestClosure2_call, ptr null, ptr null }
@shapes_TestClosure3_type = internal constant %temper_type { ptr @.bytes.7, i64 ptrtoint (ptr getelementptr (%shapes_TestClosure3, ptr null, i32 1) to i64), i64 0, ptr null, ptr null, ptr @shapes_TestClosure3_call, ptr null }
@shapes_TestClosure3_only_one = internal global { i64, ptr } { i64 0, ptr @shapes_TestClosure3_type }
@TEXT_a_shape_of_area = private global %temper_string { i64 0, ptr @temper_string_type, i32 16, i32 0, ptr @.bytes.8 }
@TEXT_x = private global %temper_string { i64 0, ptr @temper_string_type, i32 1, i32 0, ptr @.bytes.9 }
@TEXT_expected_found_0 = private global %temper_string { i64 0, ptr @temper_string_type, i32 22, i32 0, ptr @.bytes.10 }
@TEXT_not = private global %temper_string { i64 0, ptr @temper_string_type, i32 7, i32 0, ptr @.bytes.11 }
@TEXT = private global %temper_string { i64 0, ptr @temper_string_type, i32 1, i32 0, ptr @.bytes.12 }
@TEXT_expected_found_1 = private global %temper_string { i64 0, ptr @temper_string_type, i32 22, i32 0, ptr @.bytes.13 }
@TEXT_3x4 = private global %temper_string { i64 0, ptr @temper_string_type, i32 3, i32 0, ptr @.bytes.14 }
@TEXT_wide = private global %temper_string { i64 0, ptr @temper_string_type, i32 4, i32 0, ptr @.bytes.15 }
@.tests = private constant [4 x ptr] [
  ptr @.bytes.16, ptr @shapes_test_a_size_that_cannot_be_read_has_no_area,
  ptr null, ptr null]

declare ptr @temper_methods(ptr, ptr)
declare ptr @temper_float64_to_string(double)
declare ptr @temper_concat(i32, ptr)
declare void @temper_release(ptr)
declare ptr @temper_allocate(ptr)
declare double @temper_unbox_float64(ptr)
declare zeroext i1 @temper_float64_ge(double, double)
declare i32 @temper_list_length(ptr)
declare ptr @temper_list_get(ptr, i32)
declare zeroext i1 @temper_float64_gt(double, double)
declare ptr @temper_retain(ptr)
declare void @temper_replace(ptr, ptr)
declare ptr @temper_string_split(ptr, ptr)
declare zeroext i1 @temper_string_to_float64(ptr, ptr)
declare ptr @temper_list_map(ptr, ptr)
declare ptr @temper_box_float64(double)
declare ptr @std_testing_failure_of(ptr)
declare void @std_testing_load()
declare ptr @temper_list_of(i32, ptr)
declare void @std_testing_Test_assert_(ptr, i1 zeroext, ptr)
declare zeroext i1 @temper_float64_eq(double, double)
@temper_string_type = external constant %temper_type
declare i32 @temper_test_main(i32, ptr, ptr, ptr)

define double @shapes_Shape_area(ptr %self.given) nounwind {
  %.1 = call ptr @temper_methods(ptr %self.given, ptr @shapes_Shape_type)
  %.2 = getelementptr inbounds ptr, ptr %.1, i32 0
  %.3 = load ptr, ptr %.2
  %.4 = call double %.3(ptr %self.given)
  ret double %.4
}

define ptr @shapes_Shape_describe(ptr %self.given) nounwind {
  %.1 = call ptr @temper_methods(ptr %self.given, ptr @shapes_Shape_type)
  %.2 = getelementptr inbounds ptr, ptr %.1, i32 1
  %.3 = load ptr, ptr %.2
  %.4 = call ptr %.3(ptr %self.given)
  ret ptr %.4
}

define ptr @shapes_Shape_describe_default(ptr %self.given) nounwind {
  %self = alloca ptr
  %text = alloca ptr
  %t = alloca double
  %result = alloca ptr
  %array.5 = alloca [2 x ptr]
  store ptr %self.given, ptr %self
  store ptr null, ptr %text
  store double 0.0, ptr %t
  store ptr null, ptr %result
  %.1 = load ptr, ptr %self
  %.2 = call double @shapes_Shape_area(ptr %.1)
  store double %.2, ptr %t
  %.3 = load double, ptr %t
  %.4 = call ptr @temper_float64_to_string(double %.3)
  store ptr %.4, ptr %text
  store ptr @TEXT_a_shape_of_area, ptr %array.5
  %.6 = load ptr, ptr %text
  %.7 = getelementptr inbounds ptr, ptr %array.5, i32 1
  store ptr %.6, ptr %.7
  %.8 = call ptr @temper_concat(i32 2, ptr %array.5)
  store ptr %.8, ptr %result
  %.9 = load ptr, ptr %text
  call void @temper_release(ptr %.9)
  %.10 = load ptr, ptr %result
  ret ptr %.10
}

define ptr @shapes_Rectangle_new(double %width.given, double %height.given) nounwind {
  %self = alloca ptr
  %width = alloca double
  %height = alloca double
  store double %width.given, ptr %width
  store double %height.given, ptr %height
  %.1 = call ptr @temper_allocate(ptr @shapes_Rectangle_type)
  store ptr %.1, ptr %self
  %.2 = load double, ptr %width
  %.3 = getelementptr inbounds %shapes_Rectangle, ptr %.1, i32 0, i32 2
  store double %.2, ptr %.3
  %.4 = load double, ptr %height
  %.5 = getelementptr inbounds %shapes_Rectangle, ptr %.1, i32 0, i32 3
  store double %.4, ptr %.5
  %.6 = load ptr, ptr %self
  ret ptr %.6
}

define double @shapes_Rectangle_area(ptr %self.given) nounwind {
  %self = alloca ptr
  %t = alloca double
  %t2 = alloca double
  %t3 = alloca double
  store ptr %self.given, ptr %self
  store double 0.0, ptr %t
  store double 0.0, ptr %t2
  store double 0.0, ptr %t3
  %.1 = load ptr, ptr %self
  %.2 = getelementptr inbounds %shapes_Rectangle, ptr %.1, i32 0, i32 2
  %.3 = load double, ptr %.2
  store double %.3, ptr %t2
  %.4 = load ptr, ptr %self
  %.5 = getelementptr inbounds %shapes_Rectangle, ptr %.4, i32 0, i32 3
  %.6 = load double, ptr %.5
  store double %.6, ptr %t3
  %.7 = load double, ptr %t2
  %.8 = load double, ptr %t3
  %.9 = fmul double %.7, %.8
  store double %.9, ptr %t
  %.10 = load double, ptr %t
  ret double %.10
}

define internal double @shapes_Rectangle_as_shape_area(ptr %instance.given) nounwind {
  %instance = alloca ptr
  %t = alloca double
  %t2 = alloca ptr
  store ptr %instance.given, ptr %instance
  store double 0.0, ptr %t
  store ptr null, ptr %t2
  %.1 = load ptr, ptr %instance
  store ptr %.1, ptr %t2
  %.2 = load ptr, ptr %t2
  %.3 = call double @shapes_Rectangle_area(ptr %.2)
  store double %.3, ptr %t
  %.4 = load double, ptr %t
  ret double %.4
}

define internal ptr @shapes_Rectangle_as_shape_describe(ptr %instance.given) nounwind {
  %instance = alloca ptr
  %t = alloca ptr
  store ptr %instance.given, ptr %instance
  store ptr null, ptr %t
  %.1 = load ptr, ptr %instance
  %.2 = call ptr @shapes_Shape_describe_default(ptr %.1)
  store ptr %.2, ptr %t
  %.3 = load ptr, ptr %t
  ret ptr %.3
}

define ptr @shapes_Census_new() nounwind {
  %self = alloca ptr
  %.1 = call ptr @temper_allocate(ptr @shapes_Census_type)
  store ptr %.1, ptr %self
  %.2 = getelementptr inbounds %shapes_Census, ptr %.1, i32 0, i32 2
  store i32 0, ptr %.2
  %.3 = load ptr, ptr %self
  ret ptr %.3
}

define i32 @shapes_Census_get_count(ptr %self.given) nounwind {
  %self = alloca ptr
  %t = alloca i32
  store ptr %self.given, ptr %self
  store i32 0, ptr %t
  %.1 = load ptr, ptr %self
  %.2 = getelementptr inbounds %shapes_Census, ptr %.1, i32 0, i32 2
  %.3 = load i32, ptr %.2
  store i32 %.3, ptr %t
  %.4 = load i32, ptr %t
  ret i32 %.4
}

define void @shapes_Census_add(ptr %self.given, ptr %shape.given, ptr %least.given) nounwind {
  %self = alloca ptr
  %shape = alloca ptr
  %least = alloca ptr
  %least2 = alloca double
  %t = alloca i8
  %t2 = alloca i8
  %t3 = alloca double
  %t4 = alloca i32
  %t5 = alloca i32
  store ptr %self.given, ptr %self
  store ptr %shape.given, ptr %shape
  store ptr %least.given, ptr %least
  store double 0.0, ptr %least2
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t2
  store double 0.0, ptr %t3
  store i32 0, ptr %t4
  store i32 0, ptr %t5
  %.3 = load ptr, ptr %least
  %.4 = icmp eq ptr %.3, null
  %.5 = zext i1 %.4 to i8
  store i8 %.5, ptr %t
  %.6 = load i8, ptr %t
  %.7 = trunc i8 %.6 to i1
  br i1 %.7, label %next.8, label %place.1
next.8:
  store double 0x0000000000000000, ptr %least2
  br label %place.2
place.1:
  %.9 = load ptr, ptr %least
  %.10 = call double @temper_unbox_float64(ptr %.9)
  store double %.10, ptr %least2
  br label %place.2
place.2:
  %.11 = load ptr, ptr %shape
  %.12 = call double @shapes_Shape_area(ptr %.11)
  store double %.12, ptr %t3
  %.13 = load double, ptr %t3
  %.14 = load double, ptr %least2
  %.15 = call zeroext i1 @temper_float64_ge(double %.13, double %.14)
  %.16 = zext i1 %.15 to i8
  store i8 %.16, ptr %t2
  %.17 = load i8, ptr %t2
  %.18 = trunc i8 %.17 to i1
  br i1 %.18, label %next.19, label %place.3
next.19:
  %.20 = load ptr, ptr %self
  %.21 = getelementptr inbounds %shapes_Census, ptr %.20, i32 0, i32 2
  %.22 = load i32, ptr %.21
  store i32 %.22, ptr %t5
  %.23 = load i32, ptr %t5
  %.24 = add i32 %.23, 1
  store i32 %.24, ptr %t4
  %.25 = load i32, ptr %t4
  %.26 = load ptr, ptr %self
  %.27 = getelementptr inbounds %shapes_Census, ptr %.26, i32 0, i32 2
  store i32 %.25, ptr %.27
  br label %place.3
place.3:
  ret void
}

define ptr @shapes_largest(ptr %shapes.given) nounwind {
  %shapes = alloca ptr
  %best = alloca ptr
  %best_area = alloca double
  %i = alloca i32
  %t = alloca i8
  %t2 = alloca i32
  %shape = alloca ptr
  %t3 = alloca ptr
  %area = alloca double
  %t4 = alloca i8
  %t5 = alloca ptr
  store ptr %shapes.given, ptr %shapes
  store ptr null, ptr %best
  store double 0.0, ptr %best_area
  store i32 0, ptr %i
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store i32 0, ptr %t2
  store ptr null, ptr %shape
  store ptr null, ptr %t3
  store double 0.0, ptr %area
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t4
  store ptr null, ptr %t5
  store double 0xbff0000000000000, ptr %best_area
  store i32 0, ptr %i
  br label %place.1
place.1:
  %.3 = load ptr, ptr %shapes
  %.4 = call i32 @temper_list_length(ptr %.3)
  store i32 %.4, ptr %t2
  %.5 = load i32, ptr %i
  %.6 = load i32, ptr %t2
  %.7 = icmp slt i32 %.5, %.6
  %.8 = zext i1 %.7 to i8
  store i8 %.8, ptr %t
  %.9 = load i8, ptr %t
  %.10 = trunc i8 %.9 to i1
  br i1 %.10, label %next.11, label %place.3
next.11:
  %.12 = load ptr, ptr %shapes
  %.13 = load i32, ptr %i
  %.14 = call ptr @temper_list_get(ptr %.12, i32 %.13)
  store ptr %.14, ptr %t3
  %.15 = load ptr, ptr %t3
  store ptr %.15, ptr %shape
  %.16 = load ptr, ptr %shape
  %.17 = call double @shapes_Shape_area(ptr %.16)
  store double %.17, ptr %area
  %.18 = load double, ptr %area
  %.19 = load double, ptr %best_area
  %.20 = call zeroext i1 @temper_float64_gt(double %.18, double %.19)
  %.21 = zext i1 %.20 to i8
  store i8 %.21, ptr %t4
  %.22 = load i8, ptr %t4
  %.23 = trunc i8 %.22 to i1
  br i1 %.23, label %next.24, label %place.2
next.24:
  %.25 = load ptr, ptr %shape
  %.26 = call ptr @temper_retain(ptr %.25)
  store ptr %.26, ptr %t5
  %.27 = load ptr, ptr %t5
  call void @temper_replace(ptr %best, ptr %.27)
  %.28 = load double, ptr %area
  store double %.28, ptr %best_area
  br label %place.2
place.2:
  %.29 = load i32, ptr %i
  %.30 = add i32 %.29, 1
  store i32 %.30, ptr %i
  br label %place.1
place.3:
  %.31 = load ptr, ptr %best
  ret ptr %.31
}

define zeroext i1 @shapes_parse_rectangle(ptr %text.given, ptr %out.given) nounwind {
  %text = alloca ptr
  %sides = alloca ptr
  %t = alloca ptr
  %t2 = alloca i8
  %t3 = alloca i32
  %value = alloca double
  %t4 = alloca i8
  %t5 = alloca ptr
  %t6 = alloca ptr
  %result = alloca double
  %t7 = alloca i8
  %t8 = alloca ptr
  %t9 = alloca ptr
  %t10 = alloca ptr
  store ptr %text.given, ptr %text
  store ptr null, ptr %sides
  store ptr null, ptr %t
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t2
  store i32 0, ptr %t3
  store double 0.0, ptr %value
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t4
  store ptr null, ptr %t5
  store ptr null, ptr %t6
  store double 0.0, ptr %result
  %.3 = zext i1 0 to i8
  store i8 %.3, ptr %t7
  store ptr null, ptr %t8
  store ptr null, ptr %t9
  store ptr null, ptr %t10
  %.4 = load ptr, ptr %text
  %.5 = call ptr @temper_string_split(ptr %.4, ptr @TEXT_x)
  store ptr %.5, ptr %t
  %.6 = load ptr, ptr %t
  store ptr %.6, ptr %sides
  %.7 = load ptr, ptr %sides
  %.8 = call i32 @temper_list_length(ptr %.7)
  store i32 %.8, ptr %t3
  %.9 = load i32, ptr %t3
  %.10 = icmp ne i32 %.9, 2
  %.11 = zext i1 %.10 to i8
  store i8 %.11, ptr %t2
  %.12 = load i8, ptr %t2
  %.13 = trunc i8 %.12 to i1
  br i1 %.13, label %next.14, label %place.1
next.14:
  %.15 = load ptr, ptr %sides
  call void @temper_release(ptr %.15)
  ret i1 false
place.1:
  %.16 = load ptr, ptr %sides
  %.17 = call ptr @temper_list_get(ptr %.16, i32 0)
  store ptr %.17, ptr %t6
  %.18 = load ptr, ptr %t6
  store ptr %.18, ptr %t5
  %.19 = load ptr, ptr %t5
  %.20 = call zeroext i1 @temper_string_to_float64(ptr %.19, ptr %value)
  %.21 = zext i1 %.20 to i8
  store i8 %.21, ptr %t4
  %.22 = load i8, ptr %t4
  %.23 = trunc i8 %.22 to i1
  br i1 %.23, label %place.2, label %next.24
next.24:
  %.25 = load ptr, ptr %sides
  call void @temper_release(ptr %.25)
  ret i1 false
place.2:
  %.26 = load ptr, ptr %sides
  %.27 = call ptr @temper_list_get(ptr %.26, i32 1)
  store ptr %.27, ptr %t9
  %.28 = load ptr, ptr %t9
  store ptr %.28, ptr %t8
  %.29 = load ptr, ptr %t8
  %.30 = call zeroext i1 @temper_string_to_float64(ptr %.29, ptr %result)
  %.31 = zext i1 %.30 to i8
  store i8 %.31, ptr %t7
  %.32 = load i8, ptr %t7
  %.33 = trunc i8 %.32 to i1
  br i1 %.33, label %place.3, label %next.34
next.34:
  %.35 = load ptr, ptr %sides
  call void @temper_release(ptr %.35)
  ret i1 false
place.3:
  %.36 = load ptr, ptr %sides
  call void @temper_release(ptr %.36)
  %.37 = load double, ptr %value
  %.38 = load double, ptr %result
  %.39 = call ptr @shapes_Rectangle_new(double %.37, double %.38)
  store ptr %.39, ptr %t10
  %.40 = load ptr, ptr %t10
  store ptr %.40, ptr %out.given
  ret i1 true
}

define ptr @shapes_areas(ptr %sizes.given) nounwind {
  %sizes = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  store ptr %sizes.given, ptr %sizes
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr @shapes_AreasClosure_only_one, ptr %t3
  %.1 = load ptr, ptr %t3
  store ptr %.1, ptr %t2
  %.2 = load ptr, ptr %sizes
  %.3 = load ptr, ptr %t2
  %.4 = call ptr @temper_list_map(ptr %.2, ptr %.3)
  store ptr %.4, ptr %t
  %.5 = load ptr, ptr %t
  ret ptr %.5
}

define zeroext i1 @shapes_init() nounwind {
  ret i1 true
}

define internal ptr @shapes_AreasClosure_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %size = alloca ptr
  %t = alloca ptr
  %rectangle = alloca ptr
  %t2 = alloca i8
  %result = alloca ptr
  %t3 = alloca double
  %t4 = alloca ptr
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %size
  store ptr null, ptr %t
  store ptr null, ptr %rectangle
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t2
  store ptr null, ptr %result
  store double 0.0, ptr %t3
  store ptr null, ptr %t4
  %.2 = load ptr, ptr %arguments
  %.3 = load ptr, ptr %.2
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  store ptr %.4, ptr %size
  %.5 = load ptr, ptr %size
  %.6 = call zeroext i1 @shapes_parse_rectangle(ptr %.5, ptr %rectangle)
  %.7 = zext i1 %.6 to i8
  store i8 %.7, ptr %t2
  %.8 = load i8, ptr %t2
  %.9 = trunc i8 %.8 to i1
  br i1 %.9, label %next.10, label %place.1
next.10:
  %.11 = load ptr, ptr %rectangle
  %.12 = call double @shapes_Rectangle_area(ptr %.11)
  store double %.12, ptr %t3
  %.13 = load double, ptr %t3
  %.14 = call ptr @temper_box_float64(double %.13)
  store ptr %.14, ptr %result
  %.15 = load ptr, ptr %rectangle
  call void @temper_release(ptr %.15)
  %.16 = load ptr, ptr %result
  ret ptr %.16
place.1:
  %.17 = call ptr @temper_box_float64(double 0x0000000000000000)
  store ptr %.17, ptr %t4
  %.18 = load ptr, ptr %t4
  ret ptr %.18
}

define internal zeroext i1 @shapes_test_a_size_that_cannot_be_read_has_no_area(ptr %out.given) nounwind {
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr @shapes_TestClosure3_only_one, ptr %t3
  %.1 = load ptr, ptr %t3
  store ptr %.1, ptr %t2
  %.2 = load ptr, ptr %t2
  %.3 = call ptr @std_testing_failure_of(ptr %.2)
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  store ptr %.4, ptr %out.given
  ret i1 true
}

define internal void @shapes_test_load() nounwind {
  call void @std_testing_load()
  ret void
}

define internal zeroext i1 @shapes_test_init() nounwind {
  %t = alloca i8
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  %.2 = call zeroext i1 @shapes_init()
  %.3 = zext i1 %.2 to i8
  store i8 %.3, ptr %t
  %.4 = load i8, ptr %t
  %.5 = trunc i8 %.4 to i1
  br i1 %.5, label %place.1, label %next.6
next.6:
  ret i1 false
place.1:
  call void @shapes_test_load()
  ret i1 true
}

define internal ptr @shapes_TestClosure_new(double %actual.given) nounwind {
  %self = alloca ptr
  %actual = alloca double
  store double %actual.given, ptr %actual
  %.1 = call ptr @temper_allocate(ptr @shapes_TestClosure_type)
  store ptr %.1, ptr %self
  %.2 = load double, ptr %actual
  %.3 = getelementptr inbounds %shapes_TestClosure, ptr %.1, i32 0, i32 2
  store double %.2, ptr %.3
  %.4 = load ptr, ptr %self
  ret ptr %.4
}

define internal ptr @shapes_TestClosure_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %text = alloca ptr
  %text2 = alloca ptr
  %t = alloca double
  %result = alloca ptr
  %t2 = alloca ptr
  %array.8 = alloca [5 x ptr]
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store ptr null, ptr %text
  store ptr null, ptr %text2
  store double 0.0, ptr %t
  store ptr null, ptr %result
  store ptr null, ptr %t2
  %.1 = load ptr, ptr %closure
  store ptr %.1, ptr %captured
  %.2 = call ptr @temper_float64_to_string(double 0x4028000000000000)
  store ptr %.2, ptr %text
  %.3 = load ptr, ptr %captured
  %.4 = getelementptr inbounds %shapes_TestClosure, ptr %.3, i32 0, i32 2
  %.5 = load double, ptr %.4
  store double %.5, ptr %t
  %.6 = load double, ptr %t
  %.7 = call ptr @temper_float64_to_string(double %.6)
  store ptr %.7, ptr %text2
  store ptr @TEXT_expected_found_0, ptr %array.8
  %.9 = load ptr, ptr %text
  %.10 = getelementptr inbounds ptr, ptr %array.8, i32 1
  store ptr %.9, ptr %.10
  %.11 = getelementptr inbounds ptr, ptr %array.8, i32 2
  store ptr @TEXT_not, ptr %.11
  %.12 = load ptr, ptr %text2
  %.13 = getelementptr inbounds ptr, ptr %array.8, i32 3
  store ptr %.12, ptr %.13
  %.14 = getelementptr inbounds ptr, ptr %array.8, i32 4
  store ptr @TEXT, ptr %.14
  %.15 = call ptr @temper_concat(i32 5, ptr %array.8)
  store ptr %.15, ptr %t2
  %.16 = load ptr, ptr %t2
  store ptr %.16, ptr %result
  %.17 = load ptr, ptr %text2
  call void @temper_release(ptr %.17)
  %.18 = load ptr, ptr %text
  call void @temper_release(ptr %.18)
  %.19 = load ptr, ptr %result
  ret ptr %.19
}

define internal ptr @shapes_TestClosure2_new(double %actual.given) nounwind {
  %self = alloca ptr
  %actual = alloca double
  store double %actual.given, ptr %actual
  %.1 = call ptr @temper_allocate(ptr @shapes_TestClosure2_type)
  store ptr %.1, ptr %self
  %.2 = load double, ptr %actual
  %.3 = getelementptr inbounds %shapes_TestClosure2, ptr %.1, i32 0, i32 2
  store double %.2, ptr %.3
  %.4 = load ptr, ptr %self
  ret ptr %.4
}

define internal ptr @shapes_TestClosure2_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %text = alloca ptr
  %text2 = alloca ptr
  %t = alloca double
  %result = alloca ptr
  %t2 = alloca ptr
  %array.8 = alloca [5 x ptr]
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store ptr null, ptr %text
  store ptr null, ptr %text2
  store double 0.0, ptr %t
  store ptr null, ptr %result
  store ptr null, ptr %t2
  %.1 = load ptr, ptr %closure
  store ptr %.1, ptr %captured
  %.2 = call ptr @temper_float64_to_string(double 0x0000000000000000)
  store ptr %.2, ptr %text
  %.3 = load ptr, ptr %captured
  %.4 = getelementptr inbounds %shapes_TestClosure2, ptr %.3, i32 0, i32 2
  %.5 = load double, ptr %.4
  store double %.5, ptr %t
  %.6 = load double, ptr %t
  %.7 = call ptr @temper_float64_to_string(double %.6)
  store ptr %.7, ptr %text2
  store ptr @TEXT_expected_found_1, ptr %array.8
  %.9 = load ptr, ptr %text
  %.10 = getelementptr inbounds ptr, ptr %array.8, i32 1
  store ptr %.9, ptr %.10
  %.11 = getelementptr inbounds ptr, ptr %array.8, i32 2
  store ptr @TEXT_not, ptr %.11
  %.12 = load ptr, ptr %text2
  %.13 = getelementptr inbounds ptr, ptr %array.8, i32 3
  store ptr %.12, ptr %.13
  %.14 = getelementptr inbounds ptr, ptr %array.8, i32 4
  store ptr @TEXT, ptr %.14
  %.15 = call ptr @temper_concat(i32 5, ptr %array.8)
  store ptr %.15, ptr %t2
  %.16 = load ptr, ptr %t2
  store ptr %.16, ptr %result
  %.17 = load ptr, ptr %text2
  call void @temper_release(ptr %.17)
  %.18 = load ptr, ptr %text
  call void @temper_release(ptr %.18)
  %.19 = load ptr, ptr %result
  ret ptr %.19
}

define internal zeroext i1 @shapes_TestClosure3_call(ptr %closure.given, ptr %arguments.given, ptr %out.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %test = alloca ptr
  %t = alloca ptr
  %items = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  %found = alloca ptr
  %actual = alloca double
  %t4 = alloca ptr
  %function = alloca ptr
  %t5 = alloca ptr
  %t6 = alloca ptr
  %t7 = alloca i8
  %actual2 = alloca double
  %t8 = alloca ptr
  %function2 = alloca ptr
  %t9 = alloca ptr
  %t10 = alloca ptr
  %t11 = alloca i8
  %array.6 = alloca [2 x ptr]
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %test
  store ptr null, ptr %t
  store ptr null, ptr %items
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr null, ptr %found
  store double 0.0, ptr %actual
  store ptr null, ptr %t4
  store ptr null, ptr %function
  store ptr null, ptr %t5
  store ptr null, ptr %t6
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t7
  store double 0.0, ptr %actual2
  store ptr null, ptr %t8
  store ptr null, ptr %function2
  store ptr null, ptr %t9
  store ptr null, ptr %t10
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t11
  %.3 = load ptr, ptr %arguments
  %.4 = load ptr, ptr %.3
  store ptr %.4, ptr %t
  %.5 = load ptr, ptr %t
  store ptr %.5, ptr %test
  store ptr @TEXT_3x4, ptr %t2
  store ptr @TEXT_wide, ptr %t3
  %.7 = load ptr, ptr %t2
  store ptr %.7, ptr %array.6
  %.8 = load ptr, ptr %t3
  %.9 = getelementptr inbounds ptr, ptr %array.6, i32 1
  store ptr %.8, ptr %.9
  %.10 = call ptr @temper_list_of(i32 2, ptr %array.6)
  store ptr %.10, ptr %items
  %.11 = load ptr, ptr %items
  %.12 = call ptr @shapes_areas(ptr %.11)
  store ptr %.12, ptr %found
  %.13 = load ptr, ptr %items
  call void @temper_release(ptr %.13)
  %.14 = load ptr, ptr %found
  %.15 = call ptr @temper_list_get(ptr %.14, i32 0)
  store ptr %.15, ptr %t4
  %.16 = load ptr, ptr %t4
  %.17 = call double @temper_unbox_float64(ptr %.16)
  store double %.17, ptr %actual
  %.18 = load double, ptr %actual
  %.19 = call ptr @shapes_TestClosure_new(double %.18)
  store ptr %.19, ptr %t6
  %.20 = load ptr, ptr %t6
  store ptr %.20, ptr %t5
  %.21 = load ptr, ptr %t5
  store ptr %.21, ptr %function
  %.22 = load double, ptr %actual
  %.23 = fcmp oeq double %.22, 0x4028000000000000
  %.24 = zext i1 %.23 to i8
  store i8 %.24, ptr %t7
  %.25 = load ptr, ptr %test
  %.26 = load i8, ptr %t7
  %.27 = trunc i8 %.26 to i1
  %.28 = load ptr, ptr %function
  call void @std_testing_Test_assert_(ptr %.25, i1 zeroext %.27, ptr %.28)
  %.29 = load ptr, ptr %function
  call void @temper_release(ptr %.29)
  %.30 = load ptr, ptr %found
  %.31 = call ptr @temper_list_get(ptr %.30, i32 1)
  store ptr %.31, ptr %t8
  %.32 = load ptr, ptr %t8
  %.33 = call double @temper_unbox_float64(ptr %.32)
  store double %.33, ptr %actual2
  %.34 = load ptr, ptr %found
  call void @temper_release(ptr %.34)
  %.35 = load double, ptr %actual2
  %.36 = call ptr @shapes_TestClosure2_new(double %.35)
  store ptr %.36, ptr %t10
  %.37 = load ptr, ptr %t10
  store ptr %.37, ptr %t9
  %.38 = load ptr, ptr %t9
  store ptr %.38, ptr %function2
  %.39 = load double, ptr %actual2
  %.40 = call zeroext i1 @temper_float64_eq(double %.39, double 0x0000000000000000)
  %.41 = zext i1 %.40 to i8
  store i8 %.41, ptr %t11
  %.42 = load ptr, ptr %test
  %.43 = load i8, ptr %t11
  %.44 = trunc i8 %.43 to i1
  %.45 = load ptr, ptr %function2
  call void @std_testing_Test_assert_(ptr %.42, i1 zeroext %.44, ptr %.45)
  %.46 = load ptr, ptr %function2
  call void @temper_release(ptr %.46)
  store ptr null, ptr %out.given
  ret i1 true
}

define i32 @main(i32 %count, ptr %arguments) {
  %status = call i32 @temper_test_main(i32 %count, ptr %arguments, ptr @shapes_test_init, ptr @.tests)
  ret i32 %status
}
