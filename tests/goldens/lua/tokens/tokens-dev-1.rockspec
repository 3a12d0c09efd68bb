rockspec_format = "3.0"
package = "tokens"
version = "dev-1"
source = {
  url = "file://.",
}
dependencies = {
  "lua >= 5.1",
  "temper-core == 0.1.0.tempest",
}
test_dependencies = {
  "temper-std == 0.1.0.tempest",
}
build = {
  type = "builtin",
  modules = {
    ["tokens.init"] = "init.lua",
  },
}
