// How Python spells packages and modules.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/emit/package.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::python {

inline constexpr alphabet identifier_characters{.unicode = true};

inline constexpr std::string_view keywords =
    "False None True and as assert async await break class continue def del elif else except finally for "
    "from global if import in is lambda nonlocal not or pass raise return try while with yield";

/// A package with one of these names could not be imported, or would hide what other code imports: Python's library
/// from 3.11 on, the runtime, and a project's tests.
inline constexpr std::string_view taken_packages =
    "_abc _aix_support _ast _asyncio _bisect _blake2 _bootsubprocess _bz2 _codecs _codecs_cn _codecs_hk "
    "_codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _collections _collections_abc _colorize _compat_pickle "
    "_compression _contextvars _crypt _csv _ctypes _curses _curses_panel _datetime _dbm _decimal _elementtree "
    "_frozen_importlib _frozen_importlib_external _functools _gdbm _hashlib _heapq _hmac _imp _interpreters _io _json "
    "_locale _lsprof _lzma _markupbase _md5 _msi _multibytecodec _multiprocessing _opcode _operator _osx_support "
    "_overlapped _pickle _posixshmem _posixsubprocess _py_abc _pydatetime _pydecimal _pyio _pylong _pyrepl _queue "
    "_random _scproxy _sha1 _sha2 _sha256 _sha3 _sha512 _signal _sitebuiltins _socket _sqlite3 _sre _ssl _stat "
    "_statistics _string _strptime _struct _suggestions _symtable _sysconfig _thread _threading_local _tkinter "
    "_tokenize _tracemalloc _types _typing _uuid _warnings _weakref _weakrefset _winapi _zoneinfo _zstd abc aifc "
    "annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii bisect "
    "builtins bz2 calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall compression "
    "concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm "
    "decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput "
    "fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq "
    "hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 "
    "linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt "
    "multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib "
    "pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile profiling pstats "
    "pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter "
    "runpy sched secrets select selectors shelve shlex shutil signal site sitecustomize smtpd smtplib sndhdr socket "
    "socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct "
    "subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib temper_core tempfile termios test "
    "tests textwrap this threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle "
    "turtledemo types typing unicodedata unittest urllib usercustomize uu uuid venv warnings wave weakref webbrowser "
    "winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo";

/// The subpackage that holds a bundled runtime and std.
inline constexpr std::string_view bundle_package = "_bundled";

inline std::string as_module_name(std::string_view text) {
  std::string identifier = to_identifier(text, letter_case::snake, identifier_characters);
  bool const is_taken = is_listed(keywords, identifier) || identifier.starts_with("__");
  return is_taken || identifier == bundle_package ? identifier + '_' : identifier;
}

inline std::string_view chosen_name(store const& ir, symbol library) {
  if (is_std(ir, library)) return chosen_std_name(ir, "py").empty() ? "temper-std" : chosen_std_name(ir, "py");
  std::string_view const chosen = ir.attribute_of(library, "py.name");
  return chosen.empty() ? ir.name_of(library) : chosen;
}

inline std::string as_package_name(std::string_view text) {
  std::string const package = as_module_name(text);
  return is_listed(taken_packages, package) ? package + '_' : package;
}

inline std::string import_package(store const& ir, symbol library) { return as_package_name(chosen_name(ir, library)); }

/// `chosen` is the config's `runtimeName`, which may be empty.
inline std::string runtime_import_package(std::string_view chosen) {
  return chosen.empty() || as_module_name(chosen) == "temper_core" ? "temper_core" : as_package_name(chosen);
}

/// The root module's file is named after the package, so no other module can be.
inline std::string module_segment(store const& ir, path_part const& part) {
  std::string segment = as_module_name(part.text);
  // Importing a module makes it a variable of its package, whose own code needs these.
  if (is_listed("_connected _console _temper _typing getattr", segment)) return segment + '_';
  if (!part.parent.empty() || !part.is_module || segment != import_package(ir, part.library)) return segment;
  auto const is_root = [&](symbol module) { return !present(ir[module].name); };
  return std::ranges::any_of(ir.definition_of(part.library).members, is_root) ? segment + '_' : segment;
}

}  // namespace tempest::python
