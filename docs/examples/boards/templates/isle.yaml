image: ../art/isle.svg
