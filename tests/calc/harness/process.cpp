#include "tests/calc/harness/process.hpp"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sys/wait.h>
#include <unistd.h>

namespace agreement::calc {
namespace {

void require_system_call(bool succeeded, const char* name) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), name);
    }
}

const passwd* hand_to_nobody(const std::filesystem::path& folder) {
    const passwd* nobody = getpwnam("nobody");
    require_system_call(nobody != nullptr && chown(folder.c_str(), nobody->pw_uid, nobody->pw_gid) == 0, "chown");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        require_system_call(lchown(entry.path().c_str(), nobody->pw_uid, nobody->pw_gid) == 0, "lchown");
    }
    return nobody;
}

pid_t start_child(const Launch& launch) {
    std::vector<std::string> words{"timeout", "--signal=KILL", std::to_string(launch.timeout.count()), "env",
                                   "HOME=" + launch.folder.string()};
    words.insert(words.end(), launch.command.begin(), launch.command.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    const passwd* user = launch.unprivileged && getuid() == 0 ? hand_to_nobody(launch.folder) : nullptr;

    const pid_t id = fork();
    require_system_call(id >= 0, "fork");
    if (id == 0) {
        const bool placed = setsid() >= 0 && chdir(launch.folder.c_str()) == 0;
        const bool redirected = placed && dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0 &&
                                dup2(creat("log.txt", 0644), STDOUT_FILENO) >= 0 &&
                                dup2(STDOUT_FILENO, STDERR_FILENO) >= 0;
        if (redirected && (user == nullptr ||
                           (setgroups(0, nullptr) == 0 && setgid(user->pw_gid) == 0 && setuid(user->pw_uid) == 0))) {
            execvp(arguments.front(), arguments.data());
        }
        _exit(EXIT_FAILURE);
    }
    return id;
}

} // namespace

Process::Process(const Launch& launch) : id_(start_child(launch)) {}

Process::~Process() {
    if (!ended_) {
        killpg(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

bool Process::wait(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!ended_ && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        ended_ = waitpid(id_, &status_, WNOHANG) == id_;
    }
    return ended_;
}

void run_process(const Launch& launch) {
    Process process(launch);
    if (!process.wait(launch.timeout) || !process.succeeded()) {
        throw std::runtime_error(launch.command.front() + " failed: " + file_text(launch.folder / "log.txt"));
    }
}

TemporaryFolder::TemporaryFolder() {
    std::string name = std::filesystem::temp_directory_path() / "rater-agreement-XXXXXX";
    require_system_call(mkdtemp(name.data()) != nullptr, "mkdtemp");
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

std::string file_text(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

} // namespace agreement::calc
