rockspec_format = "3.0"
package = "tally"
version = "0.3.0-1"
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
    ["tally.init"] = "init.lua",
  },
}
