#pragma once

#include "addin/reading/grouping.hpp"
#include "addin/reading/roles/roles.hpp"

#include <deque>

namespace agreement::inline reading {

/// A range in which every row and column has its part: profile, frame, roles and rules. It borrows the grids.
class Study {
public:
    Study(const Grid& grid, const ReadOptions& options);
    Study(const Study&) = delete;
    Study& operator=(const Study&) = delete;
    ~Study() = default;

    [[nodiscard]] const std::vector<Variable>& variables() const { return roles_.variables; }
    /// The roles as options.
    [[nodiscard]] Cure spelled_out() const { return agreement::spelled_out(range_, roles_); }

    /// Tabulates a variable. One that is refused doesn't spoil the others.
    [[nodiscard]] Reading reading(const Variable& variable) const;
    /// Refuses a study of several variables, with their names.
    [[nodiscard]] Reading only_reading() const;

private:
    ReadOptions with_lists(ReadOptions options, const Grid& grid);

    std::deque<Grid> lists_;
    ReadOptions options_;
    std::shared_ptr<Lexicon> lexicon_;
    DeclaredLabels declared_;
    std::shared_ptr<const LabelView> sheet_;
    Range range_;
    std::optional<Grouping> grouping_;
    Roles roles_;
};

} // namespace agreement::inline reading
