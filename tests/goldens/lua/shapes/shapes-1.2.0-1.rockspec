rockspec_format = "3.0"
package = "shapes"
version = "1.2.0-1"
source = {
  url = "file://.",
}
description = {
  license = "MIT",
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
    ["shapes.init"] = "init.lua",
  },
}
