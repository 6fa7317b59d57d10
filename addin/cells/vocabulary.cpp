#include "addin/cells/vocabulary.hpp"

#include "addin/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace agreement::inline cells {
namespace {

struct WordsWithHint {
    Hint hint;
    std::string_view words;
};

constexpr std::array hinting_words{
    WordsWithHint{Hint::identifier, "id, ids, nr, no, num, number, nummer, name, naam, index, idx, key, uid, uuid, "
                                    "rownames, #, numéro, número, numero, nom, nombre, nome, номер, 编号, 番号"},
    WordsWithHint{
        Hint::subject,
        "item, subject, subj, patient, case, unit, participant, respondent, target, sample, specimen, record, "
        "document, doc, image, img, task, hit, essay, post, student, person, part, row, file, text, ppn, pid, obs, "
        "question, q, sentence, tweet, article, study, video, clip, photo, scan, slide, product, child, animal, "
        "stimulus, onderwerp, patiënt, casus, deelnemer, proefpersoon, bericht, eenheid, leerling, monster, persoon, "
        "volg, rij, taak, tekst, vraag, zin, opstel, artikel, foto, kind, fall, proband, teilnehmer, objekt, aufsatz, "
        "frage, schüler, probe, sujet, sujeto, paciente, caso, ítem, soggetto, paziente, пациент, объект"},
    WordsWithHint{
        Hint::rater,
        "rater, coder, annotator, judge, observer, reviewer, reader, screener, expert, assessor, appraiser, operator, "
        "inspector, technician, examiner, grader, marker, scorer, labeler, labeller, tagger, worker, mturk, turker, "
        "evaluator, "
        "teacher, doctor, "
        "dr, nurse, clinician, radiologist, pathologist, model, method, beoordelaar, codeur, codeerder, waarnemer, "
        "observator, docent, arts, jurylid, lezer, methode, bewerter, kodierer, codierer, beurteiler, beobachter, "
        "gutachter, prüfer, arzt, juge, évaluateur, codeuse, annotateur, observateur, evaluador, juez, observador, "
        "codificador, anotador, avaliador, valutatore, эксперт, оценщик"},
    WordsWithHint{
        Hint::rating,
        "rating, label, score, code, category, class, value, answer, response, annotation, judgment, judgement, grade, "
        "choice, beoordeling, oordeel, categorie, klasse, waarde, antwoord, cijfer, bewertung, kategorie, urteil"},
    WordsWithHint{Hint::variable, "variable, question, criterion, criteria, aspect, dimension, metric, attribute, "
                                  "trait, skill, measure, variabele, vraag, criterium, kriterium"},
    WordsWithHint{
        Hint::verdict,
        "final, consensus, majority, adjudicated, adjudication, adjudicator, arbiter, "
        "tiebreaker, resolved, resolution, reconciled, decision, agreed, aggregated, overall, "
        "definitief, eindoordeel, besluit, meerderheid, konsens, mehrheit, majorité, mayoría, endgültig, consenso"},
    WordsWithHint{Hint::standard,
                  "gold, golden, truth, reference, standard, referentie, standaard, goldstandard, referenz"},
    WordsWithHint{Hint::statistic,
                  "mean, average, avg, median, mode, sd, std, stdev, stddev, var, variance, minimum, maximum, range, "
                  "percent, percentage, proportion, %, kappa, icc, alpha, deviation, gemiddelde, gem, mediaan, modus, "
                  "mittelwert, durchschnitt, moyenne, médiane, promedio, mediana, среднее, 平均"},
    WordsWithHint{Hint::extreme, "min, max"},
    WordsWithHint{Hint::total,
                  "total, totals, subtotal, sum, totaal, totalen, subtotaal, eindtotaal, rijtotaal, kolomtotaal, som, "
                  "summe, gesamt, gesamtergebnis, somme, totaux, totale, suma, soma, summa, totalt, razem, celkem, "
                  "toplam, yhteensä, σ, ∑, σύνολο, итого, всего, сумма, 合计, 总计, 合計, 합계"},
    WordsWithHint{Hint::doubtful_total,
                  "n, all, count, aantal, raters, number of raters, beoordelaars, aantal beoordelaars"},
    WordsWithHint{Hint::frequency, "freq, frequency, frequencies, count, counts, n, weight, wt, cases, frequentie, "
                                   "aantal, gewicht, häufigkeit, anzahl, effectif, frecuencia"},
    WordsWithHint{Hint::comparison, "agree, agreement, disagree, disagreement, conflict, match, same, equal, "
                                    "difference, diff, overeenstemming, eens, gelijk, verschil"},
    WordsWithHint{
        Hint::notes,
        "note, notes, comment, comments, remark, remarks, memo, notitie, notities, opmerking, opmerkingen, "
        "toelichting, notiz, notizen, bemerkung, bemerkungen, kommentar, anmerkung, anmerkungen, remarque, remarques, "
        "commentaire, commentaires, notas, comentario, comentarios, observaciones, примечание, комментарий, 备注"},
    WordsWithHint{
        Hint::context,
        "site, group, batch, age, sex, gender, confidence, conf, round, wave, year, condition, version, visit, "
        "session, trial, cohort, centre, center, school, system, status, locatie, groep, leeftijd, geslacht, "
        "ronde, jaar, conditie, versie, sessie, centrum, geschlecht, alter, klas, gruppe"},
    WordsWithHint{Hint::time, "date, time, timestamp, duration, seconds, created, updated, datum, tijd, zeit"},
    WordsWithHint{Hint::section,
                  "round, part, batch, block, session, section, wave, ronde, deel, blok, sessie, runde, teil"},
    WordsWithHint{Hint::scale, "scale, category, categories, label, labels, code, codes, codebook, level, levels, "
                               "rating, ratings, score, scores, grade, grades, order, legend, schaal, categorie, "
                               "categorieën, codeboek, niveau, niveaus, volgorde, legenda"},
    WordsWithHint{Hint::gap, "na, n/a, #n/a, n.a., <na>, nan, null, nvt, n.v.t., n.v.t, #n/b, -, --, ., ?"},
    WordsWithHint{Hint::not_rated,
                  "missing, (missing), not rated, (not rated), unrated, no rating, not coded, ontbreekt, ontbrekend, "
                  "niet beoordeeld, (niet beoordeeld), fehlend, fehlt, k.a., k.a, keine angabe, skip, skipped, n.d., "
                  "manquant, #div/0!, #value!, #ref!, #num!, "
                  "#null!, #name?, err:502, err:504, #deling.door.0!, #deel/0!, #waarde!, #verw!, #getal!, #naam?"},
    WordsWithHint{Hint::yes, "yes, y, true, ja, waar, wahr, oui, vrai"},
    WordsWithHint{Hint::pivot_blank, "(empty), (blank), (leeg), (leer), (vide), (vacío)"},
    WordsWithHint{Hint::pivot, "filter, total result, grand total, row labels, column labels, totaal resultaat, "
                               "eindtotaal, rijlabels, kolomlabels, gesamtergebnis"},
};

/// From the lowest level of familiar scales to the highest.
constexpr std::array<std::string_view, 7> ranked_words{
    "none, absent, never, very low, very poor, very bad, terrible, very negative, strongly disagree, very "
    "dissatisfied, very unlikely, geen, afwezig, nooit, zeer laag, zeer slecht, zeer negatief, helemaal oneens, zeer "
    "oneens, nie, keine, jamais, nunca, sehr schlecht",
    "low, poor, bad, worse, mild, slight, small, weak, few, rarely, seldom, negative, disagree, dissatisfied, "
    "unlikely, doubtful, no, false, fail, easy, beginner, cold, laag, slecht, slechter, licht, klein, zwak, weinig, "
    "zelden, negatief, oneens, ontevreden, onvoldoende, nee, makkelijk, niedrig, gering, schlecht, selten, faible, "
    "bas, bajo, negativ, nein, leicht, non, mauvais, négatif, léger, malo, leve, negativo, basso, baixo, нет, низкий",
    "medium, mid, middle, moderate, fair, average, intermediate, marginal, same, some, partial, sometimes, neutral, "
    "mixed, possible, maybe, unsure, warm, gemiddeld, midden, middel, matig, gelijk, soms, neutraal, misschien, "
    "mittel, manchmal, moyen, medio, mässig, neutre, modéré, parfois, moderado, médio, средний",
    "redelijk, voldoende, satisfactory, adequate",
    "high, good, better, severe, large, strong, many, often, positive, agree, satisfied, likely, probable, yes, true, "
    "pass, hard, advanced, hot, hoog, goed, beter, ernstig, groot, sterk, veel, vaak, positief, eens, tevreden, ja, "
    "moeilijk, hoch, gut, oft, élevé, haut, alto, positiv, schwer, oui, bon, positif, sévère, souvent, sí, bueno, "
    "grave, positivo, да, высокий",
    "very high, very good, very severe, very often, very positive, very satisfied, very likely, zeer hoog, zeer goed, "
    "zeer ernstig, zeer positief, sehr gut",
    "excellent, extreme, critical, always, certain, definite, complete, strongly agree, uitstekend, altijd, helemaal "
    "eens, zeer eens, immer, toujours, siempre",
};

struct Meaning {
    Hints hints;
    std::optional<int> rank;
};

Meaning meaning_of(std::string_view text) {
    static const auto meanings = [] {
        std::unordered_map<std::string_view, Meaning> all;
        const auto for_each_word = [&](std::string_view list, auto change) {
            for (std::size_t start = 0; start < list.size();) {
                const std::size_t stop = std::min(list.find(", ", start), list.size());
                change(all[list.substr(start, stop - start)]);
                start = stop + 2;
            }
        };
        for (const WordsWithHint& row : hinting_words) {
            for_each_word(row.words, [&](Meaning& meaning) { meaning.hints |= row.hint; });
        }
        for (int rank = 0; const std::string_view words : ranked_words) {
            for_each_word(words, [&](Meaning& meaning) { meaning.rank = rank; });
            ++rank;
        }
        return all;
    }();
    const auto found = meanings.find(text);
    return found == meanings.end() ? Meaning() : found->second;
}

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}

} // namespace

Hints hints_of(std::string_view text) {
    Hints hints = meaning_of(text).hints;
    // The caption of a pivot table's data field: "Count - Item", "Sum of n".
    const std::size_t link = std::min({text.find(" - "), text.find(" of "), text.find(" van ")});
    if (link != std::string_view::npos && meaning_of(text.substr(0, link)).hints.has({Hint::total, Hint::frequency})) {
        hints |= Hint::pivot;
    }
    return hints;
}

std::optional<int> familiar_rank(std::string_view text) {
    return meaning_of(text).rank;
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

std::optional<double> code_in_label(std::string_view text) {
    if (const std::size_t open = text.rfind('('); text.ends_with(')') && open != std::string_view::npos && open > 0) {
        if (const auto code = spelled_number(std::string(text.substr(open + 1, text.size() - open - 2)))) {
            return code;
        }
    }
    text.remove_prefix(text.starts_with('(') ? 1 : 0);
    const std::size_t end =
        text.find_first_not_of("0123456789", text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const std::size_t name = text.find_first_not_of(" -=:.()_", end);
    const bool is_named = name != std::string_view::npos && name > end && is_letter(text[name]);
    return is_named ? spelled_number(std::string(text.substr(0, end))) : std::nullopt;
}

} // namespace agreement::inline cells
