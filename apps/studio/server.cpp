// Any program or web page on this machine can reach a local port. So every path begins with a
// secret, the Host must be ours (against DNS rebinding), and so must any Origin.
#include "studio/server.hpp"

#include <random>

#include <fmt/core.h>
#include <httplib.h>

#include "common/console.hpp"
#include "service/json_object.hpp"
#include "studio/api.hpp"
#include "studio/assets.hpp"

namespace gridtune::app {
namespace {

using httplib::Request;
using httplib::Response;

std::string make_token() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

/// Takes as long wherever the first difference lies.
bool starts_with_secret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) difference |= text[i] ^ secret[i];
  return difference == 0;
}

void refuse(Response& response, int status, const std::string& why) {
  response.status = status;
  response.set_content(service::JsonObject().add("error", why).text(), "application/json");
}

bool admit(const Request& request, Response& response, const std::string& prefix, int port) {
  const std::string host = request.get_header_value("Host");
  const bool our_host =
      host == fmt::format("127.0.0.1:{}", port) || host == fmt::format("localhost:{}", port);
  const bool our_origin =
      !request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host;
  if (!our_host || !our_origin || !starts_with_secret(request.path, prefix)) {
    refuse(response, 403, "open the address that gridtune studio printed");
    return false;
  }
  // The size limit goes by the declared length, which a chunked or compressed body would escape.
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
      (request.method == "POST" && !request.has_header("Content-Length"))) {
    refuse(response, 411, "a body must be plain and declare its length");
    return false;
  }
  return true;
}

void send_asset(const Request& request, Response& response) {
  const std::string name =
      request.matches[1].length() == 0 ? "index.html" : request.matches[1].str();
  const auto asset = assets().find(name);
  if (asset == assets().end()) return refuse(response, 404, "there is no such page");
  const char* const type = name.ends_with(".js")    ? "text/javascript"
                           : name.ends_with(".css") ? "text/css"
                                                    : "text/html; charset=utf-8";
  response.set_content(asset->second.data(), asset->second.size(), type);
}

void answer(Api& api, const Request& request, Response& response) {
  const auto handler = Api::handlers().find(request.matches[1]);
  if (handler == Api::handlers().end()) return refuse(response, 404, "there is no such request");
  try {
    Reply reply =
        (api.*handler->second)({{request.params.begin(), request.params.end()}, request.body});
    response.status = reply.status;
    // httplib would compress plain JSON, which on one machine only adds delay.
    response.set_content(reply.body, reply.type == "application/json"
                                         ? "application/json; charset=utf-8"
                                         : reply.type);
  } catch (const Error& error) {
    refuse(response, 400, describe(error));
  } catch (const std::exception& error) {
    refuse(response, 500, error.what());
  }
}

}  // namespace

void serve(Workspace& workspace, int port,
           const std::function<void(const std::string&)>& on_ready) {
  const std::string prefix = "/" + make_token() + "/";
  Api api(workspace);
  httplib::Server server;
  server.set_payload_max_length(most_studio_cells);
  server.set_tcp_nodelay(true);
  // By default httplib lets another process listen on the same port.
  server.set_socket_options([](socket_t /*socket*/) {});
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler([&](const Request& request, Response& response) {
    using Outcome = httplib::Server::HandlerResponse;
    return admit(request, response, prefix, port) ? Outcome::Unhandled : Outcome::Handled;
  });
  server.Get(prefix + "([a-z.-]{0,40})", send_asset);
  server.Post(prefix + "api/([a-z]{1,20})",
              [&](const Request& request, Response& response) { answer(api, request, response); });

  const int wanted = port;
  port = wanted == 0                                ? server.bind_to_any_port("127.0.0.1")
         : server.bind_to_port("127.0.0.1", wanted) ? wanted
                                                    : -1;
  if (port < 0)
    throw Error(fmt::format("cannot listen on port {}; try another, or leave out --port", wanted));
  on_ready(fmt::format("http://127.0.0.1:{}{}", port, prefix));
  server.listen_after_bind();
}

}  // namespace gridtune::app
