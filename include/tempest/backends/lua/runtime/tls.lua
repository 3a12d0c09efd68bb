-- tempest:if net
-- TLS through LuaSec, which by itself checks neither who signed a certificate nor whom it names.

---LuaSec cannot ask OpenSSL where the system's certificates are. These are the places on Debian, Fedora and macOS.
local BUNDLES = { "/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem" }

local ALTERNATIVE_NAMES = "2.5.29.17"

---@return string path
local function trusted_certificates()
  for _, path in ipairs({ os.getenv("SSL_CERT_FILE") or "", BUNDLES[1], BUNDLES[2], BUNDLES[3] }) do
    local file = io.open(path)
    if file then
      file:close()
      return path
    end
  end
  error("there are no trusted certificates; set SSL_CERT_FILE", 0)
end

---@param certificate any
---@param host string In lower case.
---@return boolean
local function names_host(certificate, host)
  local names = certificate:extensions()[ALTERNATIVE_NAMES] or {}
  local is_address = host:find("^[%d.]+$") or host:find(":")
  local wildcard = not is_address and host:gsub("^[^.]+", "*")
  for _, name in ipairs(names[is_address and "iPAddress" or "dNSName"] or {}) do
    if name:lower() == host or name:lower() == wildcard then
      return true
    end
  end
  return false
end

---Secures a connection, or raises an error unless the server shows a trusted certificate for `host`.
---@param connection any
---@param host string
---@param seconds number For the handshake.
---@return any
return function(connection, host, seconds)
  local secured = assert(require("ssl").wrap(connection, {
    mode = "client",
    protocol = "any",
    options = { "all", "no_sslv3", "no_tlsv1", "no_tlsv1_1" },
    verify = "peer",
    cafile = trusted_certificates(),
  }))
  secured:sni(host)
  secured:settimeout(seconds, "t")
  if not (secured:dohandshake() and names_host(secured:getpeercertificate(), host)) then
    secured:close()
    error("the server's certificate is not a trusted one for " .. host, 0)
  end
  return secured
end
