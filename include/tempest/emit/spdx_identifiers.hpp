// The identifiers of the SPDX License List, version 3.25.0, which the Linux Foundation's SPDX project publishes.
#pragma once

#include <string_view>

namespace tempest::spdx {

/// The licences that the NuGet of .NET 8 knows.
inline constexpr std::string_view licenses =
    "0BSD AAL Abstyles Adobe-2006 Adobe-Glyph ADSL AFL-1.1 AFL-1.2 AFL-2.0 AFL-2.1 AFL-3.0 Afmparse AGPL-1.0-only "
    "AGPL-1.0-or-later AGPL-3.0-only AGPL-3.0-or-later Aladdin AMDPLPA AML AMPAS ANTLR-PD ANTLR-PD-fallback "
    "Apache-1.0 Apache-1.1 Apache-2.0 APAFML APL-1.0 App-s2p APSL-1.0 APSL-1.1 APSL-1.2 APSL-2.0 Arphic-1999 "
    "Artistic-1.0 Artistic-1.0-cl8 Artistic-1.0-Perl Artistic-2.0 Baekmuk Bahyph Barr Beerware BitTorrent-1.0 "
    "BitTorrent-1.1 blessing BlueOak-1.0.0 Borceux BSD-1-Clause BSD-2-Clause BSD-2-Clause-Patent BSD-2-Clause-Views "
    "BSD-3-Clause BSD-3-Clause-Attribution BSD-3-Clause-Clear BSD-3-Clause-LBNL BSD-3-Clause-Modification "
    "BSD-3-Clause-No-Military-License BSD-3-Clause-No-Nuclear-License BSD-3-Clause-No-Nuclear-License-2014 "
    "BSD-3-Clause-No-Nuclear-Warranty BSD-3-Clause-Open-MPI BSD-4-Clause BSD-4-Clause-Shortened BSD-4-Clause-UC "
    "BSD-Protection BSD-Source-Code BSL-1.0 BUSL-1.1 bzip2-1.0.6 C-UDA-1.0 CAL-1.0 CAL-1.0-Combined-Work-Exception "
    "Caldera CATOSL-1.1 CC-BY-1.0 CC-BY-2.0 CC-BY-2.5 CC-BY-2.5-AU CC-BY-3.0 CC-BY-3.0-AT CC-BY-3.0-DE CC-BY-3.0-NL "
    "CC-BY-3.0-US CC-BY-4.0 CC-BY-NC-1.0 CC-BY-NC-2.0 CC-BY-NC-2.5 CC-BY-NC-3.0 CC-BY-NC-3.0-DE CC-BY-NC-4.0 "
    "CC-BY-NC-ND-1.0 CC-BY-NC-ND-2.0 CC-BY-NC-ND-2.5 CC-BY-NC-ND-3.0 CC-BY-NC-ND-3.0-DE CC-BY-NC-ND-3.0-IGO "
    "CC-BY-NC-ND-4.0 CC-BY-NC-SA-1.0 CC-BY-NC-SA-2.0 CC-BY-NC-SA-2.0-FR CC-BY-NC-SA-2.0-UK CC-BY-NC-SA-2.5 "
    "CC-BY-NC-SA-3.0 CC-BY-NC-SA-3.0-DE CC-BY-NC-SA-3.0-IGO CC-BY-NC-SA-4.0 CC-BY-ND-1.0 CC-BY-ND-2.0 CC-BY-ND-2.5 "
    "CC-BY-ND-3.0 CC-BY-ND-3.0-DE CC-BY-ND-4.0 CC-BY-SA-1.0 CC-BY-SA-2.0 CC-BY-SA-2.0-UK CC-BY-SA-2.1-JP CC-BY-SA-2.5 "
    "CC-BY-SA-3.0 CC-BY-SA-3.0-AT CC-BY-SA-3.0-DE CC-BY-SA-4.0 CC-PDDC CC0-1.0 CDDL-1.0 CDDL-1.1 CDL-1.0 "
    "CDLA-Permissive-1.0 CDLA-Permissive-2.0 CDLA-Sharing-1.0 CECILL-1.0 CECILL-1.1 CECILL-2.0 CECILL-2.1 CECILL-B "
    "CECILL-C CERN-OHL-1.1 CERN-OHL-1.2 CERN-OHL-P-2.0 CERN-OHL-S-2.0 CERN-OHL-W-2.0 ClArtistic CNRI-Jython "
    "CNRI-Python CNRI-Python-GPL-Compatible COIL-1.0 Community-Spec-1.0 Condor-1.1 copyleft-next-0.3.0 "
    "copyleft-next-0.3.1 CPAL-1.0 CPL-1.0 CPOL-1.02 Crossword CrystalStacker CUA-OPL-1.0 Cube curl D-FSL-1.0 diffmark "
    "DL-DE-BY-2.0 DOC Dotseqn DRL-1.0 DSDP dvipdfm ECL-1.0 ECL-2.0 EFL-1.0 EFL-2.0 eGenix Elastic-2.0 Entessa EPICS "
    "EPL-1.0 EPL-2.0 ErlPL-1.1 etalab-2.0 EUDatagrid EUPL-1.0 EUPL-1.1 EUPL-1.2 Eurosym Fair FDK-AAC Frameworx-1.0 "
    "FreeBSD-DOC FreeImage FSFAP FSFUL FSFULLR FTL GD GFDL-1.1-invariants-only GFDL-1.1-invariants-or-later "
    "GFDL-1.1-no-invariants-only GFDL-1.1-no-invariants-or-later GFDL-1.1-only GFDL-1.1-or-later "
    "GFDL-1.2-invariants-only GFDL-1.2-invariants-or-later GFDL-1.2-no-invariants-only "
    "GFDL-1.2-no-invariants-or-later GFDL-1.2-only GFDL-1.2-or-later GFDL-1.3-invariants-only "
    "GFDL-1.3-invariants-or-later GFDL-1.3-no-invariants-only GFDL-1.3-no-invariants-or-later GFDL-1.3-only "
    "GFDL-1.3-or-later Giftware GL2PS Glide Glulxe GLWTPL gnuplot GPL-1.0-only GPL-1.0-or-later GPL-2.0-only "
    "GPL-2.0-or-later GPL-3.0-only GPL-3.0-or-later gSOAP-1.3b HaskellReport Hippocratic-2.1 HPND HPND-sell-variant "
    "HTMLTIDY IBM-pibs ICU IJG ImageMagick iMatix Imlib2 Info-ZIP Intel Intel-ACPI Interbase-1.0 IPA IPL-1.0 ISC Jam "
    "JasPer-2.0 JPNIC JSON LAL-1.2 LAL-1.3 Latex2e Leptonica LGPL-2.0-only LGPL-2.0-or-later LGPL-2.1-only "
    "LGPL-2.1-or-later LGPL-3.0-only LGPL-3.0-or-later LGPLLR Libpng libpng-2.0 libselinux-1.0 libtiff LiLiQ-P-1.1 "
    "LiLiQ-R-1.1 LiLiQ-Rplus-1.1 Linux-man-pages-copyleft Linux-OpenIB LPL-1.0 LPL-1.02 LPPL-1.0 LPPL-1.1 LPPL-1.2 "
    "LPPL-1.3a LPPL-1.3c MakeIndex MirOS MIT MIT-0 MIT-advertising MIT-CMU MIT-enna MIT-feh MIT-Modern-Variant "
    "MIT-open-group MITNFA Motosoto mpich2 MPL-1.0 MPL-1.1 MPL-2.0 MPL-2.0-no-copyleft-exception mplus MS-PL MS-RL "
    "MTLL MulanPSL-1.0 MulanPSL-2.0 Multics Mup NAIST-2003 NASA-1.3 Naumen NBPL-1.0 NCGL-UK-2.0 NCSA NetCDF Newsletr "
    "NGPL NIST-PD NIST-PD-fallback NLOD-1.0 NLOD-2.0 NLPL Nokia NOSL Noweb NPL-1.0 NPL-1.1 NPOSL-3.0 NRL NTP NTP-0 "
    "O-UDA-1.0 OCCT-PL OCLC-2.0 ODbL-1.0 ODC-By-1.0 OFL-1.0 OFL-1.0-no-RFN OFL-1.0-RFN OFL-1.1 OFL-1.1-no-RFN "
    "OFL-1.1-RFN OGC-1.0 OGDL-Taiwan-1.0 OGL-Canada-2.0 OGL-UK-1.0 OGL-UK-2.0 OGL-UK-3.0 OGTSL OLDAP-1.1 OLDAP-1.2 "
    "OLDAP-1.3 OLDAP-1.4 OLDAP-2.0 OLDAP-2.0.1 OLDAP-2.1 OLDAP-2.2 OLDAP-2.2.1 OLDAP-2.2.2 OLDAP-2.3 OLDAP-2.4 "
    "OLDAP-2.5 OLDAP-2.6 OLDAP-2.7 OLDAP-2.8 OML OpenSSL OPL-1.0 OPUBL-1.0 OSET-PL-2.1 OSL-1.0 OSL-1.1 OSL-2.0 "
    "OSL-2.1 OSL-3.0 Parity-6.0.0 Parity-7.0.0 PDDL-1.0 PHP-3.0 PHP-3.01 Plexus PolyForm-Noncommercial-1.0.0 "
    "PolyForm-Small-Business-1.0.0 PostgreSQL PSF-2.0 psfrag psutils Python-2.0 Qhull QPL-1.0 Rdisc RHeCos-1.1 "
    "RPL-1.1 RPL-1.5 RPSL-1.0 RSA-MD RSCPL Ruby SAX-PD Saxpath SCEA SchemeReport Sendmail Sendmail-8.23 SGI-B-1.0 "
    "SGI-B-1.1 SGI-B-2.0 SHL-0.5 SHL-0.51 SimPL-2.0 SISSL SISSL-1.2 Sleepycat SMLNJ SMPPL SNIA Spencer-86 Spencer-94 "
    "Spencer-99 SPL-1.0 SSH-OpenSSH SSH-short SSPL-1.0 SugarCRM-1.1.3 SWL TAPR-OHL-1.0 TCL TCP-wrappers TMate "
    "TORQUE-1.1 TOSL TU-Berlin-1.0 TU-Berlin-2.0 UCL-1.0 Unicode-DFS-2015 Unicode-DFS-2016 Unicode-TOU Unlicense "
    "UPL-1.0 Vim VOSTROM VSL-1.0 W3C W3C-19980720 W3C-20150513 Watcom-1.0 Wsuipa WTFPL X11 "
    "X11-distribute-modifications-variant Xerox XFree86-1.1 xinetd Xnet xpp XSkat YPL-1.0 YPL-1.1 Zed Zend-2.0 "
    "Zimbra-1.3 Zimbra-1.4 Zlib zlib-acknowledgement ZPL-1.1 ZPL-2.0 ZPL-2.1";

/// The licences that were listed later.
inline constexpr std::string_view newer_licenses =
    "3D-Slicer-1.0 AdaCore-doc Adobe-Display-PostScript Adobe-Utopia AMD-newlib AML-glslang any-OSI "
    "ASWF-Digital-Assets-1.0 ASWF-Digital-Assets-1.1 bcrypt-Solar-Designer Bitstream-Charter Bitstream-Vera Boehm-GC "
    "Brian-Gladman-2-Clause Brian-Gladman-3-Clause BSD-2-Clause-Darwin BSD-2-Clause-first-lines BSD-3-Clause-acpica "
    "BSD-3-Clause-flex BSD-3-Clause-HP BSD-3-Clause-Sun BSD-4.3RENO BSD-4.3TAHOE BSD-Advertising-Acknowledgement "
    "BSD-Attribution-HPND-disclaimer BSD-Inferno-Nettverk BSD-Source-beginning-file BSD-Systemics "
    "BSD-Systemics-W3Works Caldera-no-preamble Catharon CC-BY-3.0-AU CC-BY-3.0-IGO CC-BY-NC-SA-2.0-DE "
    "CC-BY-SA-3.0-IGO CFITSIO check-cvs checkmk Clips CMU-Mach CMU-Mach-nodoc Cornell-Lossless-JPEG Cronyx cve-tou "
    "DEC-3-Clause DL-DE-ZERO-2.0 DocBook-Schema DocBook-XML DRL-1.1 dtoa FBM Ferguson-Twofish "
    "FSFAP-no-warranty-disclaimer FSFULLRWD Furuseth fwlw GCR-docs Graphics-Gems gtkbook Gutmann hdparm HIDAPI "
    "HP-1986 HP-1989 HPND-DEC HPND-doc HPND-doc-sell HPND-export-US HPND-export-US-acknowledgement "
    "HPND-export-US-modify HPND-export2-US HPND-Fenneberg-Livingston HPND-INRIA-IMAG HPND-Intel HPND-Kevlin-Henney "
    "HPND-Markus-Kuhn HPND-merchantability-variant HPND-MIT-disclaimer HPND-Netrek HPND-Pbmplus "
    "HPND-sell-MIT-disclaimer-xserver HPND-sell-regexpr HPND-sell-variant-MIT-disclaimer "
    "HPND-sell-variant-MIT-disclaimer-rev HPND-UC HPND-UC-export-US IEC-Code-Components-EULA IJG-short Inner-Net-2.0 "
    "ISC-Veillard JPL-image Kastrup Kazlib Knuth-CTAN Latex2e-translated-notice libutil-David-Nugent "
    "Linux-man-pages-1-para Linux-man-pages-copyleft-2-para Linux-man-pages-copyleft-var LOOP LPD-document lsof "
    "Lucida-Bitmap-Fonts LZMA-SDK-9.11-to-9.20 LZMA-SDK-9.22 Mackerras-3-Clause Mackerras-3-Clause-acknowledgment "
    "magaz mailprio Martin-Birgmeier McPhee-slideshow metamail Minpack MIT-Festival MIT-Khronos-old MIT-testregex "
    "MIT-Wu MMIXware MPEG-SSG mpi-permissive MS-LPL NCBI-PD NCL NICTA-1.0 NIST-Software OAR OFFIS OLFL-1.3 "
    "OpenPBS-2.3 OpenSSL-standalone OpenVision OPL-UK-3.0 PADL Pixar pkgconf pnmstitch PPL Python-2.0.1 python-ldap "
    "QPL-1.0-INRIA-2004 radvd Ruby-pty SAX-PD-2.0 SGI-OpenGL SGP4 SL snprintf softSurfer Soundex ssh-keyscan "
    "SSLeay-standalone Sun-PPP Sun-PPP-2000 SunPro swrule Symlinks TermReadKey TGPPL-1.0 threeparttable TPDL TPL-1.0 "
    "TTWL TTYP0 Ubuntu-font-1.0 UCAR ulem UMich-Merit Unicode-3.0 UnixCrypt URT-RLE w3m Widget-Workshop X11-swapped "
    "Xdebug-1.03 Xfig xkeyboard-config-Zinoviev xlock xzoom Zeeff";

/// Deprecated in favour of the same name with `-only` or `-or-later`.
inline constexpr std::string_view gnu_licenses =
    "AGPL-1.0 AGPL-3.0 GFDL-1.1 GFDL-1.2 GFDL-1.3 GPL-1.0 GPL-2.0 GPL-3.0 LGPL-2.0 LGPL-2.1 LGPL-3.0";

/// Deprecated, and without a plain replacement.
inline constexpr std::string_view deprecated_licenses =
    "BSD-2-Clause-FreeBSD BSD-2-Clause-NetBSD bzip2-1.0.5 eCos-2.0 GPL-2.0-with-autoconf-exception "
    "GPL-2.0-with-bison-exception GPL-2.0-with-classpath-exception GPL-2.0-with-font-exception "
    "GPL-2.0-with-GCC-exception GPL-3.0-with-autoconf-exception GPL-3.0-with-GCC-exception Net-SNMP Nunit "
    "StandardML-NJ wxWindows";

/// The exceptions that the NuGet of .NET 8 takes.
inline constexpr std::string_view exceptions =
    "389-exception Autoconf-exception-2.0 Autoconf-exception-3.0 Bison-exception-2.2 Bootloader-exception "
    "Classpath-exception-2.0 CLISP-exception-2.0 DigiRule-FOSS-exception eCos-exception-2.0 Fawkes-Runtime-exception "
    "FLTK-exception Font-exception-2.0 freertos-exception-2.0 GCC-exception-2.0 GCC-exception-3.1 "
    "gnu-javamail-exception GPL-3.0-linking-exception GPL-3.0-linking-source-exception GPL-CC-1.0 "
    "i2p-gpl-java-exception KiCad-libraries-exception LGPL-3.0-linking-exception Libtool-exception Linux-syscall-note "
    "LLVM-exception LZMA-exception mif-exception OCaml-LGPL-linking-exception OCCT-exception-1.0 "
    "OpenJDK-assembly-exception-1.0 openvpn-openssl-exception PS-or-PDF-font-exception-20170817 Qt-GPL-exception-1.0 "
    "Qt-LGPL-exception-1.1 Qwt-exception-1.0 SHL-2.0 SHL-2.1 Swift-exception u-boot-exception-2.0 "
    "Universal-FOSS-exception-1.0 WxWindows-exception-3.1";

/// The exceptions that were listed later, or are deprecated.
inline constexpr std::string_view other_exceptions =
    "Asterisk-exception Asterisk-linking-protocols-exception Autoconf-exception-generic "
    "Autoconf-exception-generic-3.0 Autoconf-exception-macro Bison-exception-1.24 cryptsetup-OpenSSL-exception "
    "erlang-otp-linking-exception fmt-exception GCC-exception-2.0-note Gmsh-exception GNAT-exception "
    "GNOME-examples-exception GNU-compiler-exception GPL-3.0-interface-exception GStreamer-exception-2005 "
    "GStreamer-exception-2008 libpri-OpenH323-exception LLGPL Nokia-Qt-exception-1.1 PCRE2-exception "
    "QPL-1.0-INRIA-2004-exception romic-exception RRDtool-FLOSS-exception-2.0 SANE-exception stunnel-exception "
    "SWI-exception Texinfo-exception UBDL-exception vsftpd-openssl-exception x11vnc-openssl-exception";

}  // namespace tempest::spdx
