#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

namespace agreement::calc {

struct Launch {
    std::vector<std::string> command;
    std::filesystem::path folder; ///< its working and home folder, which also gets its output as log.txt
    std::chrono::seconds timeout{120};
    bool unprivileged = false; ///< when we are root, hand the folder to `nobody` and run as that user
};

/// A child in a process group of its own, which ends with this object or at the timeout, even if we crash.
class Process {
public:
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Whether it ended within this time.
    bool wait(std::chrono::milliseconds patience);
    [[nodiscard]] bool succeeded() const { return status_ == 0; }

private:
    pid_t id_;
    int status_ = -1;
    bool ended_ = false;
};

/// Runs to the end. Throws, with the output, on failure.
void run_process(const Launch& launch);

/// A new folder that goes with this object.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

std::string file_text(const std::filesystem::path& file);

} // namespace agreement::calc
