#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace agreement::vocabulary {
namespace {

/// Lists are written as |one|two|.
bool is_in(std::string_view list, std::string_view word) {
    if (word.empty() || word.find('|') != std::string_view::npos) {
        return false;
    }
    for (std::size_t found = list.find(word); found != std::string_view::npos; found = list.find(word, found + 1)) {
        if (list[found - 1] == '|' && list[found + word.size()] == '|') {
            return true;
        }
    }
    return false;
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto start = text.begin(); (start = std::find_if(start, text.end(), is_letter)) != text.end();) {
        const auto stop = std::find_if_not(start, text.end(), is_letter);
        words.emplace_back(start, stop);
        start = stop;
    }
    return words;
}

bool mentions(std::string_view list, std::string_view text) {
    return std::ranges::any_of(words_of(text), [&](std::string_view word) { return is_in(list, word); });
}

constexpr std::string_view identifiers =
    "|id|ids|nr|no|num|number|nummer|name|naam|index|key|uid|uuid|numéro|número|numero|nom|nombre|nome|номер|";
constexpr std::string_view subjects =
    "|item|subject|patient|case|unit|participant|respondent|target|sample|specimen|record|document|doc|image|task|"
    "essay|post|student|person|row|file|text|onderwerp|patiënt|casus|deelnemer|proefpersoon|bericht|eenheid|leerling|"
    "monster|persoon|volg|rij|taak|tekst|fall|proband|sujet|sujeto|paciente|caso|"
    "subj|ppn|pid|obs|question|sentence|tweet|article|study|video|photo|scan|slide|product|child|animal|vraag|zin|"
    "opstel|"
    "artikel|foto|kind|patiëntnummer|teilnehmer|objekt|aufsatz|frage|schüler|probe|ítem|soggetto|paziente|пациент|"
    "объект|编号|番号|";
constexpr std::string_view raters =
    "|rater|coder|annotator|judge|observer|reviewer|reader|expert|assessor|examiner|grader|marker|scorer|labeler|"
    "labeller|worker|evaluator|teacher|doctor|dr|nurse|clinician|model|method|beoordelaar|codeur|codeerder|"
    "waarnemer|observator|docent|arts|jurylid|lezer|methode|bewerter|kodierer|beurteiler|juge|évaluateur|evaluador|"
    "radiologist|pathologist|beobachter|gutachter|prüfer|codierer|arzt|codeuse|annotateur|observateur|juez|observador|"
    "codificador|avaliador|valutatore|эксперт|оценщик|";
constexpr std::string_view verdicts =
    "|final|consensus|gold|truth|reference|majority|adjudicated|adjudication|resolved|decision|definitief|eindoordeel|"
    "besluit|referentie|meerderheid|konsens|endgültig|consenso|";
constexpr std::string_view statistics =
    "|mean|average|avg|median|mode|sd|stdev|variance|gemiddelde|mediaan|modus|mittelwert|moyenne|"
    "std|stddev|gem|durchschnitt|médiane|promedio|mediana|среднее|平均|";

/// The word itself, or the word glued to "id", "nr" and the like.
bool names_one_of(std::string_view list, std::string_view word) {
    for (std::size_t cut = 1; cut <= word.size(); ++cut) {
        if (is_in(list, word.substr(0, cut)) && (cut == word.size() || is_in(identifiers, word.substr(cut)))) {
            return true;
        }
    }
    return false;
}

} // namespace

bool may_mean_not_rated(std::string_view text) {
    return is_in("|na|n/a|#n/a|n.a.|<na>|nan|null|nvt|n.v.t.|n.v.t|#n/b|-|--|.|?|", text);
}

bool says_not_rated(std::string_view text) {
    const bool is_error =
        text.starts_with("err:") || (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?')));
    return is_error ||
           is_in("|missing|(missing)|not rated|(not rated)|unrated|no rating|not coded|ontbreekt|ontbrekend|"
                 "niet beoordeeld|(niet beoordeeld)|fehlend|fehlt|manquant|",
                 text);
}

bool says_yes(std::string_view text) {
    return is_in("|yes|y|true|ja|waar|wahr|oui|vrai|", text);
}

bool is_pivot_blank(std::string_view text) {
    return is_in("|(empty)|(blank)|(leeg)|(leer)|(vide)|(vacío)|", text);
}

bool marks_pivot_table(std::string_view text) {
    const auto starts = {"count - ",  "sum - ", "count of ",   "sum of ",
                         "aantal - ", "som - ", "aantal van ", "som van "};
    return is_pivot_blank(text) || std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); }) ||
           is_in("|filter|total result|grand total|row labels|column labels|totaal resultaat|eindtotaal|rijlabels|"
                 "kolomlabels|gesamtergebnis|",
                 text);
}

bool is_identifier(std::string_view text) {
    const std::vector<std::string_view> words = words_of(text);
    return heads_subjects(text) && (words.empty() || !is_in(subjects, words.back()) || words.back() == "item");
}

bool heads_subjects(std::string_view text) {
    const std::vector<std::string_view> words = words_of(text);
    if (words.empty() || std::ranges::any_of(text, is_digit) || heads_raters(text)) {
        return text == "#";
    }
    return is_in(identifiers, words.back()) || (words.size() == 1 && names_one_of(subjects, words.front())) ||
           (words.size() == 2 && is_in(subjects, words.front()) && words.back() == "code");
}

bool heads_raters(std::string_view text) {
    return std::ranges::any_of(words_of(text), [](std::string_view word) { return names_one_of(raters, word); });
}

bool heads_ratings(std::string_view text) {
    return mentions("|rating|label|score|code|category|class|value|answer|response|annotation|judgment|judgement|"
                    "grade|choice|beoordeling|oordeel|categorie|klasse|waarde|antwoord|cijfer|bewertung|kategorie|"
                    "urteil|",
                    text);
}

bool heads_categories(std::string_view text) {
    return is_in("|scale|category|categories|label|labels|code|codes|codebook|level|levels|rating|ratings|score|scores|"
                 "grade|grades|order|legend|schaal|categorie|categorieën|codeboek|niveau|niveaus|volgorde|legenda|",
                 text);
}

bool heads_total(std::string_view text) {
    constexpr std::string_view totals =
        "|total|totals|totaal|totalen|eindtotaal|rijtotaal|kolomtotaal|subtotal|sum|som|summe|gesamt|gesamtergebnis|"
        "somme|totale|suma|σ|∑|итого|всего|合计|总计|合計|summa|totalt|totaux|soma|razem|celkem|toplam|yhteensä|σύνολο|"
        "сумма|합계|";
    const std::vector<std::string_view> words = words_of(text);
    const auto belongs = [&](std::string_view word) {
        return is_in(totals, word) ||
               is_in("|result|resultaat|grand|row|column|rij|kolom|n|count|aantal|ratings|raters|général|general|a|b|",
                     word);
    };
    return is_in("|n|all|count|aantal|raters|number of raters|beoordelaars|aantal beoordelaars|", text) ||
           (mentions(totals, text) && std::ranges::all_of(words, belongs));
}

bool heads_statistic(std::string_view text) {
    return is_in(statistics, text) || mentions("|kappa|icc|", text) ||
           is_in("|agreement|% agreement|percent agreement|standard deviation|overeenstemming|", text);
}

bool opens_with_statistic(std::string_view text) {
    const std::vector<std::string_view> words = words_of(text);
    const bool is_phrase = !words.empty() && words.size() <= 3 && !numbered_stem(text);
    return text.starts_with('%') ||
           (is_phrase && (is_in(statistics, words.front()) ||
                          is_in("|minimum|maximum|percent|percentage|proportion|", words.front()) ||
                          (words.size() > 1 && is_in("|count|aantal|", words.front()))));
}

bool heads_frequencies(std::string_view text) {
    return is_in(
        "|freq|frequency|frequencies|count|counts|n|weight|wt|cases|frequentie|aantal|gewicht|häufigkeit|anzahl|"
        "effectif|frecuencia|",
        text);
}

bool names_a_verdict(std::string_view text) {
    const std::vector<std::string_view> words = words_of(text);
    return !words.empty() && std::ranges::any_of(words, [](auto word) { return is_in(verdicts, word); }) &&
           std::ranges::all_of(words, [](std::string_view word) {
               return is_in(verdicts, word) || heads_ratings(word) || is_in("|standard|ground|vote|standaard|", word);
           });
}

bool heads_notes(std::string_view text) {
    return mentions(
        "|note|notes|comment|comments|remark|remarks|memo|notitie|notities|opmerking|opmerkingen|toelichting|"
        "notiz|notizen|bemerkung|bemerkungen|kommentar|anmerkung|anmerkungen|remarque|remarques|commentaire|"
        "commentaires|notas|comentario|comentarios|observaciones|примечание|комментарий|备注|",
        text);
}

bool heads_section(std::string_view text) {
    return is_in("|round|part|batch|block|session|section|wave|ronde|deel|blok|sessie|runde|teil|",
                 numbered_stem(text).value_or(""));
}

bool heads_remark(std::string_view text) {
    return heads_notes(text) || mentions(statistics, text) || mentions(verdicts, text) ||
           mentions(
               "|overall|agree|agreed|agreement|match|same|equal|difference|diff|date|timestamp|site|group|batch|age|"
               "sex|gender|confidence|overeenstemming|eens|gelijk|verschil|datum|locatie|groep|leeftijd|geslacht|"
               "gruppe|",
               text) ||
           is_in("|round|ronde|wave|year|jaar|time|tijd|minimum|maximum|range|condition|conditie|version|versie|visit|"
                 "session|sessie|variable|variabele|cohort|centre|center|centrum|school|klas|duration|seconds|",
                 text);
}

bool ends_in_roman_numeral(std::string_view text) {
    return text.substr(text.rfind(' ') + 1).find_first_not_of("ivx") == std::string_view::npos;
}

std::optional<std::string> numbered_stem(std::string_view text) {
    std::size_t end = text.find_last_not_of("0123456789") + 1;
    if (end == text.size()) {
        if (end == 0 || text.back() < 'a' || text.back() > 'z' || (end > 1 && is_letter(text[end - 2]))) {
            return std::nullopt;
        }
        --end;
    }
    const std::string_view stem = text.substr(0, end);
    return std::string(stem.substr(0, stem.find_last_not_of(" _-.#") + 1));
}

std::optional<int> familiar_rank(std::string_view text) {
    static constexpr std::array<std::string_view, 7> ranks{
        "|none|absent|never|very low|very poor|very bad|terrible|very negative|strongly disagree|very dissatisfied|"
        "very unlikely|geen|afwezig|nooit|zeer laag|zeer slecht|zeer negatief|helemaal oneens|zeer "
        "oneens|nie|keine|jamais|nunca|sehr schlecht|",
        "|low|poor|bad|worse|mild|slight|small|weak|few|rarely|seldom|negative|disagree|dissatisfied|unlikely|doubtful|"
        "no|false|fail|easy|beginner|cold|laag|slecht|slechter|licht|klein|zwak|weinig|zelden|negatief|oneens|"
        "ontevreden|onvoldoende|nee|makkelijk|niedrig|gering|schlecht|selten|faible|bas|bajo|negativ|nein|leicht|non|"
        "mauvais|négatif|léger|malo|leve|negativo|basso|baixo|нет|низкий|",
        "|medium|mid|middle|moderate|fair|average|intermediate|marginal|same|some|partial|sometimes|neutral|mixed|"
        "possible|maybe|unsure|warm|gemiddeld|midden|middel|matig|gelijk|soms|neutraal|misschien|mittel|manchmal|moyen|"
        "medio|mässig|neutre|modéré|parfois|moderado|médio|средний|",
        "|redelijk|voldoende|satisfactory|adequate|",
        "|high|good|better|severe|large|strong|many|often|positive|agree|satisfied|likely|probable|yes|true|pass|hard|"
        "advanced|hot|hoog|goed|beter|ernstig|groot|sterk|veel|vaak|positief|eens|tevreden|ja|moeilijk|hoch|gut|oft|"
        "élevé|haut|alto|positiv|schwer|oui|bon|positif|sévère|souvent|sí|bueno|grave|positivo|да|высокий|",
        "|very high|very good|very severe|very often|very positive|very satisfied|very likely|zeer hoog|zeer goed|"
        "zeer ernstig|zeer positief|sehr gut|",
        "|excellent|extreme|critical|always|certain|definite|complete|strongly agree|uitstekend|altijd|helemaal eens|"
        "zeer eens|immer|toujours|siempre|"};
    const auto* const found = std::ranges::find_if(ranks, [&](std::string_view list) { return is_in(list, text); });
    return found == ranks.end() ? std::nullopt : std::optional(static_cast<int>(found - ranks.begin()));
}

} // namespace agreement::vocabulary
