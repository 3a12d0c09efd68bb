%temper_type = type { ptr, i64, i64, ptr, ptr, ptr, ptr }
%temper_string = type { i64, ptr, i32, i32, ptr }
%feeds_later_Reading = type { i64, ptr, ptr, i32 }
%feeds_later_MeasureClosure = type { i64, ptr, ptr, ptr, ptr, i32 }
%feeds_later_MeasureClosure2 = type { i64, ptr, ptr, ptr, ptr }
%feeds_steps_CountdownClosure = type { i64, ptr, i32, i32, i32 }
%feeds_steps_CountdownClosure2 = type { i64, ptr, i32 }

@.bytes.1 = private unnamed_addr constant [8 x i8] c"Reading\00"
@.bytes.2 = private unnamed_addr constant [15 x i8] c"MeasureClosure\00"
@.bytes.3 = private unnamed_addr constant [15 x i8] c"MeasureClosure\00"
@.bytes.4 = private unnamed_addr constant [17 x i8] c"CountdownClosure\00"
@.bytes.5 = private unnamed_addr constant [17 x i8] c"CountdownClosure\00"
@.bytes.6 = private unnamed_addr constant [6 x i8] c"steps\00"

@feeds_later_Reading_type = constant %temper_type { ptr @.bytes.1, i64 ptrtoint (ptr getelementptr (%feeds_later_Reading, ptr null, i32 1) to i64), i64 1, ptr null, ptr null, ptr null, ptr null }
@feeds_later_MeasureClosure_type = internal constant %temper_type { ptr @.bytes.2, i64 ptrtoint (ptr getelementptr (%feeds_later_MeasureClosure, ptr null, i32 1) to i64), i64 3, ptr null, ptr @feeds_later_MeasureClosure_call, ptr null, ptr null }
@feeds_later_MeasureClosure2_type = internal constant %temper_type { ptr @.bytes.3, i64 ptrtoint (ptr getelementptr (%feeds_later_MeasureClosure2, ptr null, i32 1) to i64), i64 3, ptr null, ptr @feeds_later_MeasureClosure2_call, ptr null, ptr null }
@feeds_steps_CountdownClosure_type = internal constant %temper_type { ptr @.bytes.4, i64 ptrtoint (ptr getelementptr (%feeds_steps_CountdownClosure, ptr null, i32 1) to i64), i64 0, ptr null, ptr @feeds_steps_CountdownClosure_call, ptr null, ptr null }
@feeds_steps_CountdownClosure2_type = internal constant %temper_type { ptr @.bytes.5, i64 ptrtoint (ptr getelementptr (%feeds_steps_CountdownClosure2, ptr null, i32 1) to i64), i64 0, ptr null, ptr @feeds_steps_CountdownClosure2_call, ptr null, ptr null }
@TEXT_steps = private global %temper_string { i64 0, ptr @temper_string_type, i32 5, i32 0, ptr @.bytes.6 }

declare ptr @temper_retain(ptr)
declare ptr @temper_allocate(ptr)
declare ptr @temper_promise_builder_new()
declare void @temper_async_start(ptr)
declare void @temper_release(ptr)
declare ptr @temper_promise_builder_promise(ptr)
declare ptr @temper_done_result()
declare void @temper_promise_wait(ptr)
declare ptr @temper_empty()
declare ptr @temper_value_result_new(ptr)
declare zeroext i1 @temper_promise_result(ptr, ptr)
declare i32 @temper_unbox_int32(ptr)
declare void @temper_promise_builder_complete(ptr, ptr)
declare void @temper_promise_builder_break(ptr)
declare ptr @temper_safe_generator_new(ptr)
declare ptr @temper_call(ptr, ptr)
declare ptr @temper_box_int32(i32)
declare ptr @temper_generator_next_safe(ptr)
declare zeroext i1 @temper_is(ptr, ptr)
@temper_value_result_type = external constant %temper_type
declare ptr @temper_value_result_value(ptr)
@temper_string_type = external constant %temper_type

define ptr @feeds_later_Reading_new(i32 %amount.given, ptr %unit.given) nounwind {
  %self = alloca ptr
  %amount = alloca i32
  %unit = alloca ptr
  %t = alloca ptr
  store i32 %amount.given, ptr %amount
  store ptr %unit.given, ptr %unit
  store ptr null, ptr %t
  %.1 = load ptr, ptr %unit
  %.2 = call ptr @temper_retain(ptr %.1)
  store ptr %.2, ptr %t
  %.3 = call ptr @temper_allocate(ptr @feeds_later_Reading_type)
  store ptr %.3, ptr %self
  %.4 = load i32, ptr %amount
  %.5 = getelementptr inbounds %feeds_later_Reading, ptr %.3, i32 0, i32 3
  store i32 %.4, ptr %.5
  %.6 = load ptr, ptr %t
  %.7 = getelementptr inbounds %feeds_later_Reading, ptr %.3, i32 0, i32 2
  store ptr %.6, ptr %.7
  %.8 = load ptr, ptr %self
  ret ptr %.8
}

define ptr @feeds_later_measure(ptr %amount.given, ptr %unit.given) nounwind {
  %amount = alloca ptr
  %unit = alloca ptr
  %result = alloca ptr
  %function = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %result2 = alloca ptr
  %t3 = alloca ptr
  store ptr %amount.given, ptr %amount
  store ptr %unit.given, ptr %unit
  store ptr null, ptr %result
  store ptr null, ptr %function
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %result2
  store ptr null, ptr %t3
  %.1 = call ptr @temper_promise_builder_new()
  store ptr %.1, ptr %result
  %.2 = load ptr, ptr %amount
  %.3 = load ptr, ptr %result
  %.4 = load ptr, ptr %unit
  %.5 = call ptr @feeds_later_MeasureClosure2_new(ptr %.2, ptr %.3, ptr %.4)
  store ptr %.5, ptr %t2
  %.6 = load ptr, ptr %t2
  store ptr %.6, ptr %t
  %.7 = load ptr, ptr %t
  store ptr %.7, ptr %function
  %.8 = load ptr, ptr %function
  call void @temper_async_start(ptr %.8)
  %.9 = load ptr, ptr %function
  call void @temper_release(ptr %.9)
  %.10 = load ptr, ptr %result
  %.11 = call ptr @temper_promise_builder_promise(ptr %.10)
  store ptr %.11, ptr %t3
  %.12 = load ptr, ptr %t3
  %.13 = call ptr @temper_retain(ptr %.12)
  store ptr %.13, ptr %result2
  %.14 = load ptr, ptr %result
  call void @temper_release(ptr %.14)
  %.15 = load ptr, ptr %result2
  ret ptr %.15
}

define internal ptr @feeds_later_MeasureClosure_new(i32 %state.given, ptr %amount.given, ptr %result.given, ptr %unit.given) nounwind {
  %self = alloca ptr
  %state = alloca i32
  %amount = alloca ptr
  %result = alloca ptr
  %unit = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  store i32 %state.given, ptr %state
  store ptr %amount.given, ptr %amount
  store ptr %result.given, ptr %result
  store ptr %unit.given, ptr %unit
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  %.1 = load ptr, ptr %amount
  %.2 = call ptr @temper_retain(ptr %.1)
  store ptr %.2, ptr %t
  %.3 = load ptr, ptr %result
  %.4 = call ptr @temper_retain(ptr %.3)
  store ptr %.4, ptr %t2
  %.5 = load ptr, ptr %unit
  %.6 = call ptr @temper_retain(ptr %.5)
  store ptr %.6, ptr %t3
  %.7 = call ptr @temper_allocate(ptr @feeds_later_MeasureClosure_type)
  store ptr %.7, ptr %self
  %.8 = load i32, ptr %state
  %.9 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.7, i32 0, i32 5
  store i32 %.8, ptr %.9
  %.10 = load ptr, ptr %t
  %.11 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.7, i32 0, i32 2
  store ptr %.10, ptr %.11
  %.12 = load ptr, ptr %t2
  %.13 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.7, i32 0, i32 3
  store ptr %.12, ptr %.13
  %.14 = load ptr, ptr %t3
  %.15 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.7, i32 0, i32 4
  store ptr %.14, ptr %.15
  %.16 = load ptr, ptr %self
  ret ptr %.16
}

define internal ptr @feeds_later_MeasureClosure_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %t = alloca i32
  %t2 = alloca i8
  %t3 = alloca i8
  %t4 = alloca i8
  %t5 = alloca ptr
  %t6 = alloca ptr
  %t7 = alloca ptr
  %t8 = alloca ptr
  %t9 = alloca ptr
  %t10 = alloca ptr
  %t11 = alloca ptr
  %value = alloca ptr
  %t12 = alloca i8
  %t13 = alloca ptr
  %value2 = alloca ptr
  %t14 = alloca ptr
  %t15 = alloca i32
  %t16 = alloca ptr
  %t17 = alloca ptr
  %t18 = alloca ptr
  %t19 = alloca ptr
  %t20 = alloca ptr
  %t21 = alloca ptr
  %t22 = alloca ptr
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store i32 0, ptr %t
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t2
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t3
  %.3 = zext i1 0 to i8
  store i8 %.3, ptr %t4
  store ptr null, ptr %t5
  store ptr null, ptr %t6
  store ptr null, ptr %t7
  store ptr null, ptr %t8
  store ptr null, ptr %t9
  store ptr null, ptr %t10
  store ptr null, ptr %t11
  store ptr null, ptr %value
  %.4 = zext i1 0 to i8
  store i8 %.4, ptr %t12
  store ptr null, ptr %t13
  store ptr null, ptr %value2
  store ptr null, ptr %t14
  store i32 0, ptr %t15
  store ptr null, ptr %t16
  store ptr null, ptr %t17
  store ptr null, ptr %t18
  store ptr null, ptr %t19
  store ptr null, ptr %t20
  store ptr null, ptr %t21
  store ptr null, ptr %t22
  %.5 = load ptr, ptr %closure
  store ptr %.5, ptr %captured
  br label %place.1
place.1:
  %.6 = load ptr, ptr %captured
  %.7 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.6, i32 0, i32 5
  %.8 = load i32, ptr %.7
  store i32 %.8, ptr %t
  %.9 = load i32, ptr %t
  %.10 = icmp eq i32 %.9, 0
  %.11 = zext i1 %.10 to i8
  store i8 %.11, ptr %t2
  %.12 = load i8, ptr %t2
  %.13 = trunc i8 %.12 to i1
  br i1 %.13, label %place.2, label %next.14
next.14:
  %.15 = load i32, ptr %t
  %.16 = icmp eq i32 %.15, 1
  %.17 = zext i1 %.16 to i8
  store i8 %.17, ptr %t3
  %.18 = load i8, ptr %t3
  %.19 = trunc i8 %.18 to i1
  br i1 %.19, label %place.3, label %next.20
next.20:
  %.21 = load i32, ptr %t
  %.22 = icmp eq i32 %.21, 2
  %.23 = zext i1 %.22 to i8
  store i8 %.23, ptr %t4
  %.24 = load i8, ptr %t4
  %.25 = trunc i8 %.24 to i1
  br i1 %.25, label %place.5, label %next.26
next.26:
  %.27 = call ptr @temper_done_result()
  store ptr %.27, ptr %t6
  %.28 = load ptr, ptr %t6
  store ptr %.28, ptr %t5
  %.29 = load ptr, ptr %t5
  ret ptr %.29
place.2:
  %.30 = load ptr, ptr %captured
  %.31 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.30, i32 0, i32 2
  %.32 = load ptr, ptr %.31
  store ptr %.32, ptr %t7
  %.33 = load ptr, ptr %t7
  call void @temper_promise_wait(ptr %.33)
  %.34 = load ptr, ptr %captured
  %.35 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.34, i32 0, i32 5
  store i32 1, ptr %.35
  %.36 = call ptr @temper_empty()
  store ptr %.36, ptr %t11
  %.37 = load ptr, ptr %t11
  store ptr %.37, ptr %t10
  %.38 = load ptr, ptr %t10
  %.39 = call ptr @temper_value_result_new(ptr %.38)
  store ptr %.39, ptr %t9
  %.40 = load ptr, ptr %t9
  store ptr %.40, ptr %t8
  %.41 = load ptr, ptr %t8
  ret ptr %.41
place.3:
  store ptr null, ptr %value
  %.42 = load ptr, ptr %captured
  %.43 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.42, i32 0, i32 2
  %.44 = load ptr, ptr %.43
  store ptr %.44, ptr %t13
  %.45 = load ptr, ptr %t13
  %.46 = call zeroext i1 @temper_promise_result(ptr %.45, ptr %value)
  %.47 = zext i1 %.46 to i8
  store i8 %.47, ptr %t12
  %.48 = load i8, ptr %t12
  %.49 = trunc i8 %.48 to i1
  br i1 %.49, label %next.50, label %place.4
next.50:
  %.51 = load ptr, ptr %value
  %.52 = call i32 @temper_unbox_int32(ptr %.51)
  store i32 %.52, ptr %t15
  %.53 = load ptr, ptr %captured
  %.54 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.53, i32 0, i32 4
  %.55 = load ptr, ptr %.54
  store ptr %.55, ptr %t16
  %.56 = load i32, ptr %t15
  %.57 = load ptr, ptr %t16
  %.58 = call ptr @feeds_later_Reading_new(i32 %.56, ptr %.57)
  store ptr %.58, ptr %t14
  %.59 = load ptr, ptr %t14
  store ptr %.59, ptr %value2
  %.60 = load ptr, ptr %captured
  %.61 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.60, i32 0, i32 3
  %.62 = load ptr, ptr %.61
  store ptr %.62, ptr %t17
  %.63 = load ptr, ptr %t17
  %.64 = load ptr, ptr %value2
  call void @temper_promise_builder_complete(ptr %.63, ptr %.64)
  %.65 = load ptr, ptr %value2
  call void @temper_release(ptr %.65)
  %.66 = load ptr, ptr %value
  call void @temper_release(ptr %.66)
  %.67 = call ptr @temper_done_result()
  store ptr %.67, ptr %t19
  %.68 = load ptr, ptr %t19
  store ptr %.68, ptr %t18
  %.69 = load ptr, ptr %t18
  ret ptr %.69
place.4:
  %.70 = load ptr, ptr %captured
  %.71 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.70, i32 0, i32 5
  store i32 2, ptr %.71
  %.72 = load ptr, ptr %value
  call void @temper_release(ptr %.72)
  br label %place.6
place.5:
  %.73 = load ptr, ptr %captured
  %.74 = getelementptr inbounds %feeds_later_MeasureClosure, ptr %.73, i32 0, i32 3
  %.75 = load ptr, ptr %.74
  store ptr %.75, ptr %t20
  %.76 = load ptr, ptr %t20
  call void @temper_promise_builder_break(ptr %.76)
  %.77 = call ptr @temper_done_result()
  store ptr %.77, ptr %t22
  %.78 = load ptr, ptr %t22
  store ptr %.78, ptr %t21
  %.79 = load ptr, ptr %t21
  ret ptr %.79
place.6:
  br label %place.1
}

define internal ptr @feeds_later_MeasureClosure2_new(ptr %amount.given, ptr %result.given, ptr %unit.given) nounwind {
  %self = alloca ptr
  %amount = alloca ptr
  %result = alloca ptr
  %unit = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  store ptr %amount.given, ptr %amount
  store ptr %result.given, ptr %result
  store ptr %unit.given, ptr %unit
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  %.1 = load ptr, ptr %amount
  %.2 = call ptr @temper_retain(ptr %.1)
  store ptr %.2, ptr %t
  %.3 = load ptr, ptr %result
  %.4 = call ptr @temper_retain(ptr %.3)
  store ptr %.4, ptr %t2
  %.5 = load ptr, ptr %unit
  %.6 = call ptr @temper_retain(ptr %.5)
  store ptr %.6, ptr %t3
  %.7 = call ptr @temper_allocate(ptr @feeds_later_MeasureClosure2_type)
  store ptr %.7, ptr %self
  %.8 = load ptr, ptr %t
  %.9 = getelementptr inbounds %feeds_later_MeasureClosure2, ptr %.7, i32 0, i32 2
  store ptr %.8, ptr %.9
  %.10 = load ptr, ptr %t2
  %.11 = getelementptr inbounds %feeds_later_MeasureClosure2, ptr %.7, i32 0, i32 3
  store ptr %.10, ptr %.11
  %.12 = load ptr, ptr %t3
  %.13 = getelementptr inbounds %feeds_later_MeasureClosure2, ptr %.7, i32 0, i32 4
  store ptr %.12, ptr %.13
  %.14 = load ptr, ptr %self
  ret ptr %.14
}

define internal ptr @feeds_later_MeasureClosure2_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %state = alloca i32
  %function = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  %t4 = alloca ptr
  %result = alloca ptr
  %t5 = alloca ptr
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store i32 0, ptr %state
  store ptr null, ptr %function
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr null, ptr %t4
  store ptr null, ptr %result
  store ptr null, ptr %t5
  %.1 = load ptr, ptr %closure
  store ptr %.1, ptr %captured
  store i32 0, ptr %state
  %.2 = load ptr, ptr %captured
  %.3 = getelementptr inbounds %feeds_later_MeasureClosure2, ptr %.2, i32 0, i32 2
  %.4 = load ptr, ptr %.3
  store ptr %.4, ptr %t2
  %.5 = load ptr, ptr %captured
  %.6 = getelementptr inbounds %feeds_later_MeasureClosure2, ptr %.5, i32 0, i32 3
  %.7 = load ptr, ptr %.6
  store ptr %.7, ptr %t3
  %.8 = load ptr, ptr %captured
  %.9 = getelementptr inbounds %feeds_later_MeasureClosure2, ptr %.8, i32 0, i32 4
  %.10 = load ptr, ptr %.9
  store ptr %.10, ptr %t4
  %.11 = load i32, ptr %state
  %.12 = load ptr, ptr %t2
  %.13 = load ptr, ptr %t3
  %.14 = load ptr, ptr %t4
  %.15 = call ptr @feeds_later_MeasureClosure_new(i32 %.11, ptr %.12, ptr %.13, ptr %.14)
  store ptr %.15, ptr %t
  %.16 = load ptr, ptr %t
  store ptr %.16, ptr %function
  %.17 = load ptr, ptr %function
  %.18 = call ptr @temper_safe_generator_new(ptr %.17)
  store ptr %.18, ptr %t5
  %.19 = load ptr, ptr %t5
  store ptr %.19, ptr %result
  %.20 = load ptr, ptr %function
  call void @temper_release(ptr %.20)
  %.21 = load ptr, ptr %result
  ret ptr %.21
}

define internal ptr @feeds_steps_start(ptr %make.given) nounwind {
  %make = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  store ptr %make.given, ptr %make
  store ptr null, ptr %t
  store ptr null, ptr %t2
  %.1 = load ptr, ptr %make
  %.2 = call ptr @temper_call(ptr %.1, ptr null)
  store ptr %.2, ptr %t2
  %.3 = load ptr, ptr %t2
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  ret ptr %.4
}

define ptr @feeds_steps_countdown(i32 %first.given) nounwind {
  %first = alloca i32
  %function = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %result = alloca ptr
  store i32 %first.given, ptr %first
  store ptr null, ptr %function
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %result
  %.1 = load i32, ptr %first
  %.2 = call ptr @feeds_steps_CountdownClosure2_new(i32 %.1)
  store ptr %.2, ptr %t2
  %.3 = load ptr, ptr %t2
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  store ptr %.4, ptr %function
  %.5 = load ptr, ptr %function
  %.6 = call ptr @feeds_steps_start(ptr %.5)
  store ptr %.6, ptr %result
  %.7 = load ptr, ptr %function
  call void @temper_release(ptr %.7)
  %.8 = load ptr, ptr %result
  ret ptr %.8
}

define internal ptr @feeds_steps_CountdownClosure_new(i32 %state.given, i32 %first.given, i32 %n.given) nounwind {
  %self = alloca ptr
  %state = alloca i32
  %first = alloca i32
  %n = alloca i32
  store i32 %state.given, ptr %state
  store i32 %first.given, ptr %first
  store i32 %n.given, ptr %n
  %.1 = call ptr @temper_allocate(ptr @feeds_steps_CountdownClosure_type)
  store ptr %.1, ptr %self
  %.2 = load i32, ptr %state
  %.3 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.1, i32 0, i32 2
  store i32 %.2, ptr %.3
  %.4 = load i32, ptr %first
  %.5 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.1, i32 0, i32 3
  store i32 %.4, ptr %.5
  %.6 = load i32, ptr %n
  %.7 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.1, i32 0, i32 4
  store i32 %.6, ptr %.7
  %.8 = load ptr, ptr %self
  ret ptr %.8
}

define internal ptr @feeds_steps_CountdownClosure_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %t = alloca i32
  %t2 = alloca i8
  %t3 = alloca i8
  %t4 = alloca i8
  %t5 = alloca ptr
  %t6 = alloca ptr
  %t7 = alloca i32
  %t8 = alloca i8
  %t9 = alloca i32
  %t10 = alloca ptr
  %t11 = alloca ptr
  %t12 = alloca ptr
  %t13 = alloca ptr
  %t14 = alloca ptr
  %t15 = alloca i32
  %t16 = alloca i32
  %t17 = alloca i32
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store i32 0, ptr %t
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t2
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t3
  %.3 = zext i1 0 to i8
  store i8 %.3, ptr %t4
  store ptr null, ptr %t5
  store ptr null, ptr %t6
  store i32 0, ptr %t7
  %.4 = zext i1 0 to i8
  store i8 %.4, ptr %t8
  store i32 0, ptr %t9
  store ptr null, ptr %t10
  store ptr null, ptr %t11
  store ptr null, ptr %t12
  store ptr null, ptr %t13
  store ptr null, ptr %t14
  store i32 0, ptr %t15
  store i32 0, ptr %t16
  store i32 0, ptr %t17
  %.5 = load ptr, ptr %closure
  store ptr %.5, ptr %captured
  br label %place.1
place.1:
  %.6 = load ptr, ptr %captured
  %.7 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.6, i32 0, i32 2
  %.8 = load i32, ptr %.7
  store i32 %.8, ptr %t
  %.9 = load i32, ptr %t
  %.10 = icmp eq i32 %.9, 0
  %.11 = zext i1 %.10 to i8
  store i8 %.11, ptr %t2
  %.12 = load i8, ptr %t2
  %.13 = trunc i8 %.12 to i1
  br i1 %.13, label %place.2, label %next.14
next.14:
  %.15 = load i32, ptr %t
  %.16 = icmp eq i32 %.15, 1
  %.17 = zext i1 %.16 to i8
  store i8 %.17, ptr %t3
  %.18 = load i8, ptr %t3
  %.19 = trunc i8 %.18 to i1
  br i1 %.19, label %place.3, label %next.20
next.20:
  %.21 = load i32, ptr %t
  %.22 = icmp eq i32 %.21, 2
  %.23 = zext i1 %.22 to i8
  store i8 %.23, ptr %t4
  %.24 = load i8, ptr %t4
  %.25 = trunc i8 %.24 to i1
  br i1 %.25, label %place.5, label %next.26
next.26:
  %.27 = call ptr @temper_done_result()
  store ptr %.27, ptr %t6
  %.28 = load ptr, ptr %t6
  store ptr %.28, ptr %t5
  %.29 = load ptr, ptr %t5
  ret ptr %.29
place.2:
  %.30 = load ptr, ptr %captured
  %.31 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.30, i32 0, i32 3
  %.32 = load i32, ptr %.31
  store i32 %.32, ptr %t7
  %.33 = load i32, ptr %t7
  %.34 = load ptr, ptr %captured
  %.35 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.34, i32 0, i32 4
  store i32 %.33, ptr %.35
  %.36 = load ptr, ptr %captured
  %.37 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.36, i32 0, i32 2
  store i32 1, ptr %.37
  br label %place.6
place.3:
  %.38 = load ptr, ptr %captured
  %.39 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.38, i32 0, i32 4
  %.40 = load i32, ptr %.39
  store i32 %.40, ptr %t9
  %.41 = load i32, ptr %t9
  %.42 = icmp sle i32 %.41, 0
  %.43 = zext i1 %.42 to i8
  store i8 %.43, ptr %t8
  %.44 = load i8, ptr %t8
  %.45 = trunc i8 %.44 to i1
  br i1 %.45, label %next.46, label %place.4
next.46:
  %.47 = call ptr @temper_done_result()
  store ptr %.47, ptr %t11
  %.48 = load ptr, ptr %t11
  store ptr %.48, ptr %t10
  %.49 = load ptr, ptr %t10
  ret ptr %.49
place.4:
  %.50 = load ptr, ptr %captured
  %.51 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.50, i32 0, i32 2
  store i32 2, ptr %.51
  %.52 = load ptr, ptr %captured
  %.53 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.52, i32 0, i32 4
  %.54 = load i32, ptr %.53
  store i32 %.54, ptr %t15
  %.55 = load i32, ptr %t15
  %.56 = call ptr @temper_box_int32(i32 %.55)
  store ptr %.56, ptr %t14
  %.57 = load ptr, ptr %t14
  %.58 = call ptr @temper_value_result_new(ptr %.57)
  store ptr %.58, ptr %t13
  %.59 = load ptr, ptr %t13
  store ptr %.59, ptr %t12
  %.60 = load ptr, ptr %t12
  ret ptr %.60
place.5:
  %.61 = load ptr, ptr %captured
  %.62 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.61, i32 0, i32 4
  %.63 = load i32, ptr %.62
  store i32 %.63, ptr %t17
  %.64 = load i32, ptr %t17
  %.65 = sub i32 %.64, 1
  store i32 %.65, ptr %t16
  %.66 = load i32, ptr %t16
  %.67 = load ptr, ptr %captured
  %.68 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.67, i32 0, i32 4
  store i32 %.66, ptr %.68
  %.69 = load ptr, ptr %captured
  %.70 = getelementptr inbounds %feeds_steps_CountdownClosure, ptr %.69, i32 0, i32 2
  store i32 1, ptr %.70
  br label %place.6
place.6:
  br label %place.1
}

define internal ptr @feeds_steps_CountdownClosure2_new(i32 %first.given) nounwind {
  %self = alloca ptr
  %first = alloca i32
  store i32 %first.given, ptr %first
  %.1 = call ptr @temper_allocate(ptr @feeds_steps_CountdownClosure2_type)
  store ptr %.1, ptr %self
  %.2 = load i32, ptr %first
  %.3 = getelementptr inbounds %feeds_steps_CountdownClosure2, ptr %.1, i32 0, i32 2
  store i32 %.2, ptr %.3
  %.4 = load ptr, ptr %self
  ret ptr %.4
}

define internal ptr @feeds_steps_CountdownClosure2_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %state = alloca i32
  %n = alloca i32
  %function = alloca ptr
  %t = alloca ptr
  %t2 = alloca i32
  %result = alloca ptr
  %t3 = alloca ptr
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store i32 0, ptr %state
  store i32 0, ptr %n
  store ptr null, ptr %function
  store ptr null, ptr %t
  store i32 0, ptr %t2
  store ptr null, ptr %result
  store ptr null, ptr %t3
  %.1 = load ptr, ptr %closure
  store ptr %.1, ptr %captured
  store i32 0, ptr %state
  %.2 = load ptr, ptr %captured
  %.3 = getelementptr inbounds %feeds_steps_CountdownClosure2, ptr %.2, i32 0, i32 2
  %.4 = load i32, ptr %.3
  store i32 %.4, ptr %t2
  %.5 = load i32, ptr %state
  %.6 = load i32, ptr %t2
  %.7 = load i32, ptr %n
  %.8 = call ptr @feeds_steps_CountdownClosure_new(i32 %.5, i32 %.6, i32 %.7)
  store ptr %.8, ptr %t
  %.9 = load ptr, ptr %t
  store ptr %.9, ptr %function
  %.10 = load ptr, ptr %function
  %.11 = call ptr @temper_safe_generator_new(ptr %.10)
  store ptr %.11, ptr %t3
  %.12 = load ptr, ptr %t3
  store ptr %.12, ptr %result
  %.13 = load ptr, ptr %function
  call void @temper_release(ptr %.13)
  %.14 = load ptr, ptr %result
  ret ptr %.14
}

define ptr @feeds_first_step(i32 %from.given) nounwind {
  %from = alloca i32
  %amount = alloca ptr
  %value = alloca ptr
  %step = alloca ptr
  %t = alloca i8
  %t2 = alloca ptr
  %t3 = alloca ptr
  %t4 = alloca ptr
  %result = alloca ptr
  %t5 = alloca ptr
  store i32 %from.given, ptr %from
  store ptr null, ptr %amount
  store ptr null, ptr %value
  store ptr null, ptr %step
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr null, ptr %t4
  store ptr null, ptr %result
  store ptr null, ptr %t5
  %.2 = call ptr @temper_promise_builder_new()
  store ptr %.2, ptr %amount
  %.3 = load i32, ptr %from
  %.4 = call ptr @feeds_steps_countdown(i32 %.3)
  store ptr %.4, ptr %value
  %.5 = load ptr, ptr %value
  %.6 = call ptr @temper_generator_next_safe(ptr %.5)
  store ptr %.6, ptr %step
  %.7 = load ptr, ptr %value
  call void @temper_release(ptr %.7)
  %.8 = load ptr, ptr %step
  store ptr %.8, ptr %t2
  %.9 = load ptr, ptr %t2
  %.10 = call zeroext i1 @temper_is(ptr %.9, ptr @temper_value_result_type)
  %.11 = zext i1 %.10 to i8
  store i8 %.11, ptr %t
  %.12 = load i8, ptr %t
  %.13 = trunc i8 %.12 to i1
  br i1 %.13, label %next.14, label %place.1
next.14:
  %.15 = load ptr, ptr %step
  store ptr %.15, ptr %t4
  %.16 = load ptr, ptr %t4
  %.17 = call ptr @temper_value_result_value(ptr %.16)
  store ptr %.17, ptr %t3
  %.18 = load ptr, ptr %amount
  %.19 = load ptr, ptr %t3
  call void @temper_promise_builder_complete(ptr %.18, ptr %.19)
  br label %place.2
place.1:
  %.20 = load ptr, ptr %amount
  call void @temper_promise_builder_break(ptr %.20)
  br label %place.2
place.2:
  %.21 = load ptr, ptr %step
  call void @temper_release(ptr %.21)
  %.22 = load ptr, ptr %amount
  %.23 = call ptr @temper_promise_builder_promise(ptr %.22)
  store ptr %.23, ptr %t5
  %.24 = load ptr, ptr %t5
  %.25 = call ptr @feeds_later_measure(ptr %.24, ptr @TEXT_steps)
  store ptr %.25, ptr %result
  %.26 = load ptr, ptr %amount
  call void @temper_release(ptr %.26)
  %.27 = load ptr, ptr %result
  ret ptr %.27
}

define zeroext i1 @feeds_init() nounwind {
  ret i1 true
}
