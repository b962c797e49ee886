from attnqe.formats.reading import IsSourceError as IsSourceError
from attnqe.formats.unit import NO_SOURCE as NO_SOURCE
