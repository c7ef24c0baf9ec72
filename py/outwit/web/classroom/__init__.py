"""The page of a class: what a pupil joins, and what the teacher sees."""
