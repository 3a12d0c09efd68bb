%temper_type = type { ptr, i64, i64, ptr, ptr, ptr, ptr }
%temper_string = type { i64, ptr, i32, i32, ptr }

declare i32 @temper_main(ptr)
declare void @temper_set_arguments(i32, ptr)
declare zeroext i1 @tokens_init()

define i32 @main(i32 %count, ptr %arguments) {
  call void @temper_set_arguments(i32 %count, ptr %arguments)
  %status = call i32 @temper_main(ptr @tokens_init)
  ret i32 %status
}
