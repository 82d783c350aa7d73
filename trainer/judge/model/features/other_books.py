"""Which other books list an answer, or resemble it, and how akin they are to this category."""

from collections.abc import Iterable, Sequence

import numpy as np

from trainer.decks import builtin
from trainer.judge.model.book_sample import BookSample
from trainer.judge.model.encoder import Floats, unit
from trainer.judge.model.features.similarity import Similarity
from trainer.judge.model.listings import Listings
from trainer.judge.model.parsed_answer import ParsedAnswer
from trainer.judge.model.reference_vectors import ReferenceVectors

_SHARPNESS = 15  # turns similarity to each book into the odds of belonging to it


def _odds(similarity: Floats) -> Floats:
    weights = np.exp(_SHARPNESS * similarity)
    return np.asarray(weights / (weights.sum(-1, keepdims=True) + 1e-9), np.float32)


class OtherBooks:
    """Features from the other built-in books. The `hidden` ones, such as its own, are unused."""

    def __init__(
        self,
        sample: BookSample,
        similarity: Similarity,
        listings: Listings,
        reference: ReferenceVectors,
        hidden: Iterable[int],
    ) -> None:
        self._listings = listings
        self._centers = reference.centers
        self._seen = np.ones(len(reference.keys), np.float32)
        self._seen[list(hidden)] = 0
        self._name, center = similarity.projected.names[1], similarity.projected.center
        by_name = reference.names @ similarity.encoded.names[0]
        name_to_book = reference.centers @ self._name
        suggested = _odds(np.where(self._seen, (by_name + name_to_book) / 2, -1))
        self._suggested = unit(suggested @ reference.centers)
        self._center = unit(center * len(sample.encoded_right) ** 0.5 + self._name)

        # 1 for the book that the name narrows and, among `_within`, for those that it includes.
        self._broader, self._within = np.zeros((2, len(self._seen)), np.float32)
        if broader := sample.broader:
            self._broader[listings.places([broader])] = 1
            self._within[listings.places([broader, *builtin.included(broader)])] = 1
        self._broader *= self._seen
        self._broader_center = self._broader @ reference.centers
        self._has_broader = [self._broader.sum(), float(bool(broader and broader.book.complete))]

        shared, called_wrong = self._listed([answer.name for answer in sample.right])
        tempting, both_wrong = self._listed(sample.wrong)
        right_count, wrong_count = len(sample.right) + 1, len(sample.wrong) + 1
        self._relatedness = np.column_stack(
            [
                reference.centers @ self._center,
                by_name,
                name_to_book,
                np.sqrt(shared / right_count),
                np.sqrt(np.minimum(1, shared / (listings.sizes + 1))),
                np.sqrt(called_wrong / right_count),
                np.sqrt(tempting / wrong_count),
                np.sqrt(both_wrong / wrong_count),
                np.log1p(listings.sizes) / 7,
                # An Italian Cheese may be listed both as a Cheese and as an Italian Food.
                *(reference.names @ each for each in similarity.encoded.names[3:]),
                by_name * np.array(["part" in key.split("-") for key in reference.keys]),
            ]
        ).astype(np.float32)
        self._closest = (self._relatedness[:, :6] * self._seen[:, None]).max(0)
        self._vote = np.square(shared) / (np.square(shared).sum() + 1)

    def _listed(self, texts: list[str]) -> tuple[Floats, Floats]:
        """How many of `texts` each book calls right, and how many wrong."""
        right, wrong = self._marks([self._listings.listings_of_all(texts)])
        return right[0] * self._seen, wrong[0] * self._seen

    def _marks(self, listings: Sequence[Sequence[int]]) -> tuple[Floats, Floats]:
        books = len(self._seen)
        marks = np.zeros((len(listings), 2 * books), np.float32)
        rows = np.repeat(np.arange(len(listings)), [len(each) for each in listings])
        np.add.at(marks, (rows, np.array([one for each in listings for one in each], int)), 1)
        return marks[:, :books], marks[:, : books - 1 : -1]  # `~place` counts from the end

    def _pooled(self, marks: Floats) -> list[Floats]:
        """How many books are marked, and their relatedness at best and on average."""
        count = marks.sum(1, keepdims=True)
        best = np.zeros((len(marks), self._relatedness.shape[1]), np.float32)
        rows, books = np.nonzero(marks)
        np.maximum.at(best, rows, self._relatedness[books])
        return [np.log1p(count), best, marks @ self._relatedness / np.maximum(count, 1)]

    def features(
        self, answers: Sequence[ParsedAnswer], projected: Floats, unseen: Floats | None = None
    ) -> Floats:
        """Training passes `unseen`, 1 for each book that each answer is to be judged without."""
        knows = self._seen if unseen is None else self._seen * (1 - unseen)

        def marks(listings: list[tuple[int, ...]]) -> list[Floats]:
            return [each * knows for each in self._marks(listings)]

        right, wrong = marks([parsed.listings for parsed in answers])
        slip_right, slip_wrong = marks([parsed.slip_listings for parsed in answers])
        unlisted = ~(right + wrong).any(1, keepdims=True)
        right, wrong = right + unlisted * slip_right, wrong + unlisted * slip_wrong
        head_right, head_wrong = marks([parsed.head_listings for parsed in answers])
        other_right, _ = marks([parsed.other_listings for parsed in answers])

        similarity = np.where(knows, projected @ self._centers.T, -1)
        own, named, best = projected @ self._center, projected @ self._name, similarity.max(1)
        # How the category stands out for this answer, among all that it could belong to.
        level = np.log(np.exp(_SHARPNESS * similarity).sum(1)) / _SHARPNESS
        return np.column_stack(
            [
                unlisted,
                *self._pooled(right),
                *self._pooled(wrong),
                *self._pooled(head_right)[:2],
                *self._pooled(head_wrong)[:2],
                *self._pooled(other_right)[:2],
                right @ self._vote,
                np.sign(right @ self._within),
                wrong @ self._broader,
                np.sign(head_right @ self._within),
                projected @ self._broader_center,
                np.tile(self._has_broader, (len(answers), 1)),
                best,
                own - best,
                np.log1p((similarity > own[:, None]).sum(1)),
                own - level,
                named - level,
                np.log1p((similarity > named[:, None]).sum(1)),
                projected @ self._suggested,
                _odds(similarity) @ self._relatedness,
                self._relatedness[similarity.argmax(1)],
                np.tile(self._closest, (len(answers), 1)),
            ]
        )
