rockspec_format = "3.0"
package = "feeds"
version = "dev-1"
source = {
  url = "file://.",
}
dependencies = {
  "lua >= 5.1",
  "temper-core == 0.1.0.tempest",
}
build = {
  type = "builtin",
  modules = {
    ["feeds.later"] = "later.lua",
    ["feeds.steps"] = "steps.lua",
    ["feeds.init"] = "init.lua",
  },
}
