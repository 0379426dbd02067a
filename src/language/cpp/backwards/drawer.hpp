// Draws the values of one plan. Stored digests depend on what a plan gives, so no rule may ever change.
#pragma once
#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "pattern.hpp"
#include "plan.hpp"
#include "random.hpp"
#include "report.hpp"

namespace backwards {

class Drawer {
  public:
    // `counted` is the report of an earlier run of the same plan, or else is empty.
    Drawer(const Plan &given, Report &shared, const Report &counted) : plan(given), report(shared), sites(MOST_SITES) {
        random.state = scrambled(plan.seed);
        edges.pairs.key = plan.seed;
        for (const auto &[number, site_plan] : plan.sites) {
            Site &site = sites.at(number);
            site.plan = site_plan;
            site.deck.key = scrambled(plan.seed) + number * 8;
            site.rows = counted.sites[number].rows;
            site.columns = counted.sites[number].columns;
            place_few(site);
            if (site_plan.rule == Rule::Among) {
                sites.at(site_plan.argument).keeps_words = true;
            }
        }
    }

    long long integer(int number, long long low, long long high) {
        Site &site = sites.at(number);
        step_to_next_cell(number, site.last_line != line);
        site.last_line = line;
        previous_value = cell(number, [&] { return by_rule(number, low, high); }, [&] { return random.between(low, high); });
        return previous_value = std::clamp(previous_value, low, high);
    }

    std::string word(int number, const std::string &given_pattern) {
        Site &site = sites.at(number);
        const std::string &text = site.plan.pattern.empty() ? given_pattern : site.plan.pattern;
        if (text != site.parsed_text) {
            site.parsed_text = text;
            site.parsed = PatternParser(text.c_str()).group();
        }
        SiteReport &seen = report.sites[number];
        seen.low = site.parsed.length(false);
        seen.high = site.parsed.length(true);
        if (site.plan.rule == Rule::Among && !sites[site.plan.argument].words.empty()) {
            const auto &words = sites[site.plan.argument].words;
            return words[random.between(0, static_cast<long long>(words.size()) - 1)];
        }
        bool starts_row = true;
        auto pick_letter = [&](const std::string &letters) {
            if (starts_row && letters.size() <= MOST_LETTERS) {
                letters.copy(seen.letters, MOST_LETTERS);
            }
            step_to_next_cell(number, starts_row);
            starts_row = false;
            auto last = static_cast<long long>(letters.size()) - 1;
            auto usual = [&] { return letters[std::clamp(by_rule(number, 0, last), 0LL, last)]; };
            return static_cast<char>(cell(number, usual, [&] { return letters[random.between(0, last)]; }));
        };
        auto pick_choice = [&](size_t count) { return random.between(0, static_cast<long long>(count) - 1); };
        Speller speller{length_of_word(site, seen.high) - seen.low, pick_letter, pick_choice, ""};
        speller.spell(site.parsed);
        if (site.keeps_words) {
            site.words.push_back(speller.word);
        }
        return speller.word;
    }

    void end_line() { line++; }

    // The question is asked once for each round of a loop.
    bool is_at_end() { return ++rounds > wanted_rounds(); }

    // Whether the loop has made its rounds, so that this read and all later ones get the word that ends it.
    bool has_stopped(int number) {
        rounds += number == plan.stop_site;
        return plan.stop_site >= 0 && rounds > wanted_rounds();
    }

  private:
    struct Site {
        SitePlan plan;
        Deck deck;
        long long cells = 0;
        long long last_line = -1;
        // The grid's whole size, if it was counted.
        long long rows = 0, columns = 0;
        std::map<std::pair<long long, long long>, long long> placed;
        std::unordered_map<long long, long long> times_beside;
        std::string parsed_text;
        Piece parsed;
        // Its words so far, if another site repeats them.
        bool keeps_words = false;
        std::vector<std::string> words;
    };

    // A value that is small, and still shows which loops it drives.
    static constexpr long long TINY = 3;
    // How often a value is drawn again that is to stand in only a few cells.
    static constexpr int MOST_REDRAWS = 64;

    const Plan plan;
    Report &report;
    std::vector<Site> sites;
    Random random;
    EdgeSupply edges;
    std::optional<long long> other_end;
    long long previous_value = 0;
    long long line = 0;
    long long rounds = 0;

    long long as_size(long long most) {
        report.is_capped |= most > plan.cap;
        long long size = std::min(most, plan.cap);
        if (plan.scale < 1) {
            size = std::llround(static_cast<double>(size) * plan.scale);
        }
        report.size = std::max(report.size, size);
        return size;
    }

    long long wanted_rounds() { return plan.rounds == 1 ? 1 : std::max(1LL, as_size(plan.rounds)); }

    long long length_of_word(const Site &site, long long longest) {
        if (site.plan.length_site >= 0) {
            return report.sites[site.plan.length_site].value;
        }
        if (site.plan.length > 0) {
            return as_size(std::min(site.plan.length, longest));
        }
        return site.plan.rule == Rule::Tiny ? TINY : std::min(longest, plan.brief);
    }

    // Where a grid is large enough, the few cells lie inside its border.
    void place_few(Site &site) {
        long long margin = site.rows > 2 && site.columns > 2;
        long long width = site.columns - 2 * margin;
        long long room = (site.rows - 2 * margin) * width;
        Deck places{site.deck.key + 4, 0};
        for (const auto &[value, count] : site.plan.few) {
            for (long long done = 0; done < count && static_cast<long long>(site.placed.size()) < room; done++) {
                auto place = static_cast<long long>(places.next(room - 1));
                site.placed[{place / width + margin + 1, place % width + margin + 1}] = value;
            }
        }
    }

    void step_to_next_cell(int number, bool starts_row) {
        SiteReport &seen = report.sites[number];
        seen.rows += starts_row;
        seen.columns = starts_row ? 1 : seen.columns + 1;
        sites[number].cells++;
    }

    // The value of the site's current cell: a marked one, or else the `usual` one unless that is kept for a few cells.
    template <class Usual, class Any>
    long long cell(int number, Usual usual, Any any) {
        const Site &site = sites[number];
        long long row = report.sites[number].rows;
        long long column = report.sites[number].columns;
        if (auto placed = site.placed.find({row, column}); placed != site.placed.end()) {
            return placed->second;
        }
        bool is_end = (row == 1 && column == 1) || (row == site.rows && column == site.columns);
        bool is_border = row == 1 || column == 1 || row == site.rows || column == site.columns;
        for (const auto &[mark, value] : site.plan.marks) {
            if (mark == "border" ? is_border : is_end) {
                return value;
            }
        }
        long long value = usual();
        for (int tries = 0; site.plan.few.count(value) > 0 && tries < MOST_REDRAWS; tries++) {
            value = any();
        }
        return value;
    }

    // The value may lie outside the range, and the caller clamps it.
    long long by_rule(int number, long long low, long long high) {
        Site &site = sites[number];
        long long argument = site.plan.argument;
        uint64_t last = static_cast<uint64_t>(high) - static_cast<uint64_t>(low);
        uint64_t earlier_cells = std::min<uint64_t>(site.cells - 1, last);
        long long middle = within(low, high, last / 2);
        uint64_t from_corner = std::min<uint64_t>(report.sites[number].rows + report.sites[number].columns - 2, last);
        switch (site.plan.rule) {
        case Rule::Tiny: return TINY;
        case Rule::Fixed: return argument;
        case Rule::Size: return as_size(std::min(argument, high));
        case Rule::Low: return low;
        case Rule::High: return high;
        case Rule::MostlyLow: return random.between(0, 1) == 0 ? low : random.between(low, high);
        case Rule::MostlyHigh: return random.between(0, 1) == 0 ? high : random.between(low, high);
        case Rule::NearlyFlat: return random.between(0, 15) > 0 ? middle : random.between(low, high);
        case Rule::Lower: return random.between(low, middle);
        case Rule::Upper: return middle == high ? high : random.between(middle + 1, high);
        case Rule::Among:
        case Rule::Random: return random.between(low, high);
        case Rule::Small: return random.between(std::clamp(-argument, low, high), std::clamp(argument, low, high));
        case Rule::Uphill: return within(low, high, from_corner);
        case Rule::Downhill: return within(low, high, last - from_corner);
        case Rule::Doubling: return 1LL << std::min(site.cells - 1, 62LL);
        case Rule::Distinct: return within(low, high, site.deck.next(last));
        case Rule::Rising: return within(low, high, earlier_cells);
        case Rule::Falling: return within(low, high, last - earlier_cells);
        case Rule::Same: return report.sites[argument].value;
        case Rule::OneLess: return report.sites[argument].value - 1;
        case Rule::Edges: return end_of_edge(low, last, argument);
        case Rule::Star: return end_of_edge(low, last, std::nullopt);
        case Rule::Beside: return within(low, high, scrambled(previous_value) / 2 + site.times_beside[previous_value]++);
        case Rule::Symmetric: return in_symmetric_grid(number, low, high);
        }
        return low;
    }

    long long end_of_edge(long long low, uint64_t last, std::optional<long long> reach) {
        if (other_end) {
            return *std::exchange(other_end, std::nullopt);
        }
        auto vertices = static_cast<long long>(std::min<uint64_t>(last, INT_MAX)) + 1;
        auto [from, to] = edges.next(vertices, reach, random);
        other_end = low + to;
        return low + from;
    }

    // The diagonal holds 0, and no other cell does unless the values are only flags.
    long long in_symmetric_grid(int number, long long low, long long high) const {
        const SiteReport &seen = report.sites[number];
        if (seen.rows == seen.columns) {
            return 0;
        }
        auto [lesser, greater] = std::minmax(seen.rows, seen.columns);
        uint64_t pair = scrambled(scrambled(plan.seed + lesser) + greater);
        return within(high > 1 ? std::max(low, 1LL) : low, high, pair);
    }
};

}  // namespace backwards
