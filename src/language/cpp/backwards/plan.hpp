// A plan says how to draw the value at each site. It is one line of steps with tabs between them, and a later step
// overrides an earlier one. `problem/plan.rs` lists the steps.
#pragma once
#include <climits>
#include <map>
#include <sstream>
#include <string>

namespace backwards {

enum class Rule {
    Tiny, Fixed, Size, Low, High, MostlyLow, MostlyHigh, Lower, Upper, Random, Distinct, Rising, Falling, Same, OneLess,
    Edges, Star, Beside, Symmetric, NearlyFlat, Small, Uphill, Downhill, Doubling, Among
};

inline Rule rule_named(const std::string &name) {
    static const std::map<std::string, Rule> rules = {
        {"fixed", Rule::Fixed},
        {"size", Rule::Size},
        {"low", Rule::Low},
        {"high", Rule::High},
        {"mostly-low", Rule::MostlyLow},
        {"mostly-high", Rule::MostlyHigh},
        {"lower", Rule::Lower},
        {"upper", Rule::Upper},
        {"random", Rule::Random},
        {"distinct", Rule::Distinct},
        {"rising", Rule::Rising},
        {"falling", Rule::Falling},
        {"same", Rule::Same},
        {"one-less", Rule::OneLess},
        {"edges", Rule::Edges},
        {"star", Rule::Star},
        {"beside", Rule::Beside},
        {"symmetric", Rule::Symmetric},
        {"nearly-flat", Rule::NearlyFlat},
        {"small", Rule::Small},
        {"uphill", Rule::Uphill},
        {"downhill", Rule::Downhill},
        {"doubling", Rule::Doubling},
        {"among", Rule::Among},
    };
    return rules.at(name);
}

// A site's values are its cells: the integers that it reads, or the characters of its words.
struct SitePlan {
    Rule rule = Rule::Tiny;
    long long argument = LLONG_MAX;
    // By value, in how many cells it stands. No other cell gets such a value.
    std::map<long long, long long> few;
    // The value of the outermost cells, and that of the first and the last cell.
    std::map<std::string, long long> marks;
    std::string pattern;
    // A word's length is a size of at most this much, or else the last value of another site.
    long long length = 0;
    int length_site = -1;
};

struct Plan {
    std::map<int, SitePlan> sites;
    // How many rounds a loop makes that ends at the end of the input, or at the word `stop` in the site `stop_site`.
    long long rounds = 1;
    int stop_site = -1;
    std::string stop;
    long long brief = LLONG_MAX;
    long long cap = LLONG_MAX;
    double scale = 1;
    unsigned long long seed = 0;
    long long most_weight = LLONG_MAX;
    bool prints = false;

    explicit Plan(const std::string &line = "") {
        std::istringstream steps(line);
        for (std::string step; std::getline(steps, step, '\t');) {
            std::istringstream words(step);
            std::string name;
            words >> name;
            if (!read_general(name, words)) {
                int site = 0;
                words >> site;
                read_for_site(name, site, words);
            }
        }
    }

    // Whether some cells depend on how many there are, which a run beforehand has to count.
    bool needs_counts() const {
        bool needs = false;
        for (const auto &site : sites) {
            needs |= !site.second.few.empty() || !site.second.marks.empty();
        }
        return needs;
    }

  private:
    bool read_general(const std::string &name, std::istream &words) {
        if (name == "rounds") {
            words >> rounds;
        } else if (name == "brief") {
            words >> brief;
        } else if (name == "cap") {
            words >> cap;
        } else if (name == "scale") {
            words >> scale;
        } else if (name == "seed") {
            words >> seed;
        } else if (name == "most") {
            words >> most_weight;
        } else if (name == "print") {
            prints = true;
        } else {
            return false;
        }
        return true;
    }

    void read_for_site(const std::string &name, int number, std::istream &words) {
        SitePlan &site = sites[number];
        if (name == "few") {
            long long value = 0;
            words >> value;
            words >> site.few[value];
        } else if (name == "border" || name == "ends") {
            words >> site.marks[name];
        } else if (name == "pattern") {
            std::getline(words >> std::ws, site.pattern);
        } else if (name == "length") {
            words >> site.length;
            site.length_site = -1;
        } else if (name == "length-of") {
            words >> site.length_site;
        } else if (name == "stop") {
            stop_site = number;
            words >> stop;
        } else {
            site.rule = rule_named(name);
            if (!(words >> site.argument)) {
                site.argument = LLONG_MAX;
            }
        }
    }
};

}  // namespace backwards
