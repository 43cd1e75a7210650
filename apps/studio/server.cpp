// Any program or web page on this machine can reach a local port. So every path begins with a
// secret, the Host must be ours (against DNS rebinding), and so must any Origin.
#include "studio/server.hpp"

#include <condition_variable>
#include <queue>
#include <random>
#include <thread>

#include <fmt/core.h>
#include <httplib.h>

#include "studio/api.hpp"
#include "studio/assets.hpp"

namespace gridtune::app {
namespace {

using httplib::Request;
using httplib::Response;

/// What the page may add to the cells: room for tens of thousands of selectors.
constexpr std::size_t most_page_bytes = std::size_t{1} << 19;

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

void send(Reply reply, Response& response) {
  response.status = reply.status;
  // httplib would compress plain JSON, which on one machine only adds delay.
  if (reply.type == "application/json") reply.type += "; charset=utf-8";
  if (!reply.next) {
    response.body = std::move(reply.body);
    return response.set_header("Content-Type", reply.type);
  }
  response.set_chunked_content_provider(
      reply.type, [next = std::move(reply.next)](std::size_t /*sent*/, httplib::DataSink& sink) {
        const auto [text, is_last] = next();
        if (!sink.write(text.data(), text.size())) return false;
        if (is_last) sink.done();
        return true;
      });
}

void refuse(Response& response, int status, const std::string& why) {
  send(Reply::refusal(status, why), response);
}

/// As a browser writes it, which is without the usual port.
std::string without_port_80(std::string host) {
  if (host.ends_with(":80")) host.resize(host.rfind(':'));
  return host;
}

bool admit(const Request& request, Response& response, const std::string& prefix, int port) {
  const std::string host = without_port_80(request.get_header_value("Host"));
  const bool our_host = host == without_port_80(fmt::format("127.0.0.1:{}", port)) ||
                        host == without_port_80(fmt::format("localhost:{}", port));
  const bool our_origin = !request.has_header("Origin") ||
                          without_port_80(request.get_header_value("Origin")) == "http://" + host;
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

/// A thread for each connection, so that slow ones hold up no other. It then waits for another and
/// never ends, since MinGW frees a thread's own variables, which httplib has, before destroying
/// them.
class ThreadEach final : public httplib::TaskQueue {
  /// Nothing in old versions of httplib, and in new ones whether the connection was taken.
  using Taken = decltype(std::declval<TaskQueue>().enqueue({}));

 public:
  Taken enqueue(std::function<void()> connection) override {
    const std::scoped_lock lock(line_->mutex);
    if (line_->idle_threads == line_->connections.size()) {
      std::thread(work, line_).detach();
      ++line_->idle_threads;
    }
    line_->connections.push(std::move(connection));
    line_->arrived.notify_one();
    return static_cast<Taken>(true);
  }
  void shutdown() override {}

 private:
  struct Line {
    std::mutex mutex;
    std::condition_variable arrived;
    std::queue<std::function<void()>> connections;
    std::size_t idle_threads = 0;  ///< Never fewer than the connections that wait.
  };

  [[noreturn]] static void work(const std::shared_ptr<Line>& line) {
    for (std::unique_lock lock(line->mutex);; ++line->idle_threads) {
      line->arrived.wait(lock, [&] { return !line->connections.empty(); });
      const std::function<void()> connection = std::move(line->connections.front());
      line->connections.pop();
      --line->idle_threads;
      lock.unlock();
      connection();
      lock.lock();
    }
  }

  std::shared_ptr<Line> line_ = std::make_shared<Line>();
};

/// By default httplib lets another process listen on the same port. This only lets a restart have
/// the port at once, which on Windows it can anyway.
void reuse_address([[maybe_unused]] socket_t socket) {
#ifndef _WIN32
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
}

}  // namespace

void serve(Workspace& workspace, int port,
           const std::function<void(const std::string&)>& on_ready) {
  const std::string prefix = "/" + make_token() + "/";
  Api api(workspace);
  httplib::Server server;
  server.new_task_queue = [] { return new ThreadEach; };
  server.set_payload_max_length(most_studio_cells + most_page_bytes);
  server.set_keep_alive_max_count(std::numeric_limits<int>::max());
  server.set_tcp_nodelay(true);
  server.set_socket_options(reuse_address);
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
  server.Post(prefix + "api/([a-z]{1,20})", [&](const Request& request, Response& response) {
    send(api.answer(request.matches[1], {request.params.begin(), request.params.end()},
                    request.body),
         response);
  });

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
